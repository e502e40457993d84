#include "config.h"

#include "systems/cards/ui/card-dispatch.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "systems/cards/ui/card-words.h"
#include "widgets/labels.h"

#define LINE_CHARS 60
#define MAX_HEIGHT 180

/* What has been put away, by one who may be watching. */
typedef struct
{
  gboolean briefing;
  guint events;
} Dismissed;

struct _HfCardDispatch
{
  GtkBox parent_instance;

  GtkWidget *sheet;
  GtkBox *lines;

  HfCardBoard *board;
  Dismissed dismissed[CARD_SIDES + 1]; /* an onlooker's first */
  /* What the lines were made from. */
  SideId side;
  guint n_events;
};

G_DEFINE_FINAL_TYPE (HfCardDispatch, hf_card_dispatch, GTK_TYPE_BOX)

static Dismissed *
dismissed (HfCardDispatch *self)
{
  return &self->dismissed[view_side (self->board->view) + 1];
}

static void
add_line (HfCardDispatch *self, const char *text, const char *css_class)
{
  GtkWidget *label = label_new_wrapped (text, css_class);

  gtk_label_set_max_width_chars (GTK_LABEL (label), LINE_CHARS);
  gtk_box_append (self->lines, label);
}

static void
add_briefing (HfCardDispatch *self)
{
  const Scenario *scenario = view_scenario (self->board->view);
  SideId side = view_side (self->board->view);

  if (side == SIDE_NONE || dismissed (self)->briefing || view_status (self->board->view).turn > 1 ||
      !hf_session_is_seated (self->board->session) ||
      view_status (self->board->view).side == SIDE_NONE)
    return;

  g_auto (GStrv) paragraphs = g_strsplit (scenario_cards (scenario)->briefings[side], "\n", -1);

  if (paragraphs[0] != NULL)
    add_line (self, _ ("Your Orders"), "heading");
  for (int i = 0; paragraphs[i] != NULL; i++)
    add_line (self, scenario_text (scenario, paragraphs[i]), NULL);
}

/* News from before the last turn is left to the log. */
static guint
first_of_news (const GArray *events, guint read)
{
  guint first = events->len;

  for (int turns = 0; first > read && turns < 2; first--)
    turns += g_array_index (events, Event, first - 1).role == ROLE_TURN;
  return first;
}

/* Units that come or go together share a line. Returns the index of the last of them. */
static guint
add_units (HfCardDispatch *self, const GArray *events, guint first)
{
  const CardEvent *event = card_event_at (events, first);
  g_autoptr (GString) names = g_string_new (NULL);
  guint end = first;

  for (; end < events->len && card_event_at (events, end)->kind == event->kind; end++)
    g_string_append_printf (
        names, "%s%s", end > first ? ", " : "",
        card_words_unit (self->board->scenario, card_event_at (events, end)->unit));

  g_autofree char *text = card_words_orders (event->kind == EVENT_RELEASE, names->str);

  add_line (self, text, NULL);
  return end - 1;
}

static void
add_news (HfCardDispatch *self, const GArray *events)
{
  for (guint i = first_of_news (events, dismissed (self)->events); i < events->len; i++)
    {
      const CardEvent *event = card_event_at (events, i);

      if (event->kind == EVENT_RELEASE || event->kind == EVENT_WITHDRAW)
        i = add_units (self, events, i);
      else if (card_event_is_effect (event))
        {
          g_autofree char *text = card_words_event (self->board->scenario, event);

          add_line (self, text, event->kind == EVENT_MESSAGE ? "heading" : NULL);
        }
    }
}

static void
refill (HfCardDispatch *self)
{
  const GArray *events = hf_session_get_events (self->board->session);

  self->side = view_side (self->board->view);
  self->n_events = events->len;
  dismissed (self)->events = MIN (dismissed (self)->events, events->len);
  box_empty (self->lines);
  add_briefing (self);
  add_news (self, events);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          gtk_widget_get_first_child (GTK_WIDGET (self->lines)) != NULL);
}

static void
update (HfCardDispatch *self)
{
  if (self->side != view_side (self->board->view) ||
      self->n_events != hf_session_get_events (self->board->session)->len)
    refill (self);
}

static void
on_dismiss (HfCardDispatch *self)
{
  *dismissed (self) = (Dismissed){ TRUE, self->n_events };
  refill (self);
}

static GtkSizeRequestMode
get_sheet_mode (GtkWidget *sheet G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window asks for its text's height at the natural width, which in a narrow window is
 * too little. */
static void
measure_sheet (GtkWidget *sheet,
               GtkOrientation orientation,
               int for_size,
               int *minimum,
               int *natural,
               int *minimum_baseline G_GNUC_UNUSED,
               int *natural_baseline G_GNUC_UNUSED)
{
  const HfCardDispatch *self = HF_CARD_DISPATCH (gtk_widget_get_parent (sheet));
  int height;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (sheet)), orientation, -1, minimum, natural, NULL,
                      NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  gtk_widget_measure (GTK_WIDGET (self->lines), orientation, for_size, NULL, &height, NULL, NULL);
  *natural = CLAMP (height, *minimum, MAX_HEIGHT);
}

static void
allocate_sheet (GtkWidget *sheet, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (sheet)), width, height, baseline, NULL);
}

GtkWidget *
hf_card_dispatch_new (HfCardBoard *board)
{
  HfCardDispatch *self = g_object_new (HF_TYPE_CARD_DISPATCH, NULL);

  self->board = board;
  g_signal_connect_object (board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "moved-on", G_CALLBACK (on_dismiss), self, G_CONNECT_SWAPPED);
  refill (self);
  return GTK_WIDGET (self);
}

static void
hf_card_dispatch_class_init (HfCardDispatchClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/hexfront/Hexfront/cards/card-dispatch.ui");
  gtk_widget_class_bind_template_child (widget_class, HfCardDispatch, sheet);
  gtk_widget_class_bind_template_child (widget_class, HfCardDispatch, lines);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss);
}

static void
hf_card_dispatch_init (HfCardDispatch *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (
      self->sheet, gtk_custom_layout_new (get_sheet_mode, measure_sheet, allocate_sheet));
}
