#include "config.h"

#include "systems/cards/ui/card-deck.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "systems/cards/ui/playing-card.h"
#include "widgets/labels.h"

#define NOTE_WIDTH 400

static GtkWidget *
card_cell (Card card, gboolean left)
{
  g_autofree char *text = playing_card_label (card);
  g_autofree char *spoken = playing_card_spoken (card);
  /* Translators: a card, such as "7 of hearts". */
  g_autofree char *description = left ? g_strdup_printf (_ ("%s, still to come"), spoken)
                                      : g_strdup_printf (_ ("%s, gone"), spoken);
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, left ? "left" : "gone");
  widget_set_class (label, "red", card_is_red (card));
  widget_set_accessible_label (label, description);
  return label;
}

static const char *
joker_text (RoundReport round)
{
  if (!card_set_has (round.deck, CARD_JOKER))
    return _ ("The joker is gone, so this turn runs through the whole deck.");
  return round.joker_live
             ? _ ("The joker is still in the deck, and ends the turn when it comes.")
             : _ ("The joker is in the deck, but does not count until each side has had a round.");
}

GtkWidget *
card_deck_new (RoundReport round)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 3, "row-spacing", 3,
                                "column-homogeneous", TRUE, NULL);

  for (Card card = 0; card < CARD_JOKER; card++)
    gtk_grid_attach (grid, card_cell (card, card_set_has (round.deck, card)), card_rank (card) - 1,
                     (int) card_suit (card), 1, 1);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "deck");
  gtk_widget_add_css_class (box, "padded");
  gtk_box_append (GTK_BOX (box), label_new_wrapped (_ ("Cards Left This Turn"), "heading"));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (grid));
  /* GTK 4.8 measures a popover's text as if it could use the shadow's width, and comes a line
   * short. */
  gtk_box_append (GTK_BOX (box),
                  g_object_new (ADW_TYPE_CLAMP, "maximum-size", NOTE_WIDTH, "tightening-threshold",
                                NOTE_WIDTH, "halign", GTK_ALIGN_START, "child",
                                label_new_wrapped (joker_text (round), NULL), NULL));
  return box;
}
