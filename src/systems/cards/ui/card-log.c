#include "systems/cards/ui/card-log.h"

#include "systems/cards/ui/card-words.h"
#include "systems/cards/ui/playing-card.h"
#include "widgets/labels.h"

char *
card_log_describe (const View *view, const Event *event)
{
  return card_words_event (view_scenario (view), card_event (event));
}

GtkWidget *
card_log_mark_new (const View *view G_GNUC_UNUSED, const Event *event)
{
  Card drawn = card_event (event)->kind == EVENT_JOKER ? CARD_JOKER : card_event (event)->card;
  g_autofree char *name = drawn != CARD_NONE ? playing_card_label (drawn) : g_strdup ("");
  g_autofree char *spoken = drawn != CARD_NONE ? playing_card_spoken (drawn) : NULL;
  GtkWidget *card = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "yalign", 0.0,
                                  "width-chars", 4, "tooltip-text", spoken, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (card, "heading");
  widget_set_class (card, "red-card",
                    drawn != CARD_NONE && drawn != CARD_JOKER && card_is_red (drawn));
  return card;
}
