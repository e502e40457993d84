#include "config.h"

#include "systems/cards/ui/card-tray.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/render/card-counter.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"

#define COLUMNS 2

struct _HfCardTray
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkGrid *grid;

  SideId side;
  gboolean lost[CARD_MAX_PIECES];
};

G_DEFINE_FINAL_TYPE (HfCardTray, hf_card_tray, GTK_TYPE_BOX)

static void
refill (HfCardTray *self, const HfCardBoard *board)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count = 0;

  while (gtk_widget_get_first_child (GTK_WIDGET (self->grid)) != NULL)
    gtk_grid_remove (self->grid, gtk_widget_get_first_child (GTK_WIDGET (self->grid)));
  for (UnitId unit = 0; unit < board->n_units; unit++)
    if (self->lost[unit])
      {
        GtkWidget *icon =
            hf_counter_icon_new_showing (counter_for_unit (board->scenario, unit, CARD_MAX_STEPS));

        gtk_widget_set_tooltip_text (icon, card_words_unit (board->scenario, unit));
        gtk_grid_attach (self->grid, icon, count % COLUMNS, count / COLUMNS, 1, 1);
        phrases_add (names, "%s", card_words_unit (board->scenario, unit));
        count++;
      }
  /* Translators: how many units have been destroyed. There is room for about ten letters. */
  label_printf (self->title, _ ("Lost: %d"), count);
  widget_set_accessible_label (GTK_WIDGET (self->grid), names->str);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

static void
update (HfCardTray *self, const HfCardBoard *board)
{
  gboolean same = TRUE;

  for (UnitId unit = 0; unit < board->n_units; unit++)
    {
      gboolean lost = board->units[unit].where == WHERE_DESTROYED &&
                      card_board_unit (board, unit)->side == self->side;

      same &= lost == self->lost[unit];
      self->lost[unit] = lost;
    }
  if (!same)
    refill (self, board);
}

GtkWidget *
hf_card_tray_new (HfCardBoard *board, SideId side)
{
  HfCardTray *self = g_object_new (HF_TYPE_CARD_TRAY, NULL);

  self->side = side;
  g_signal_connect_object (board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, board);
  return GTK_WIDGET (self);
}

static void
hf_card_tray_class_init (HfCardTrayClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/cards/card-tray.ui");
  gtk_widget_class_bind_template_child (widget_class, HfCardTray, title);
  gtk_widget_class_bind_template_child (widget_class, HfCardTray, grid);
}

static void
hf_card_tray_init (HfCardTray *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
