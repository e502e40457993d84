#include "config.h"

#include "systems/conquest/ui/survey.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "render/paint.h"
#include "systems/conquest/ui/conquest-input.h"
#include "systems/conquest/ui/conquest-prompt.h"
#include "systems/conquest/ui/new-enemies.h"
#include "systems/conquest/ui/overview.h"
#include "systems/conquest/ui/turn-report.h"
#include "systems/conquest/ui/whereabouts.h"
#include "widgets/game/table-actions.h"
#include "widgets/map-marks.h"
#include "widgets/settings.h"

struct _HfSurvey
{
  GSimpleActionGroup parent_instance;

  HfConquestBoard *board;
  GtkWindow *overview; /* weak */
  View *view;          /* the last that the board had */
  guint n_jumps;       /* to sightings, since it has had that */
  HexId ruler_from;    /* HEX_NONE unless a distance is being measured */
  HexId ruler_to;
};

G_DEFINE_FINAL_TYPE (HfSurvey, hf_survey, G_TYPE_SIMPLE_ACTION_GROUP)

static void
on_overview (HfSurvey *self)
{
  if (self->overview == NULL)
    g_set_weak_pointer (&self->overview, hf_overview_new (self->board));
  gtk_window_present (self->overview);
}

/* Given again, it goes on to the sighting before. */
static void
on_sighting (HfSurvey *self)
{
  HfConquestBoard *board = self->board;
  g_autoptr (GArray) hexes = latest_sightings (board->view, hf_session_get_events (board->session));

  if (hexes->len == 0)
    {
      hf_stage_warn (board->stage, _ ("No enemy forces have been sighted."));
      return;
    }

  guint index = self->n_jumps++ % hexes->len;
  HexId hex = g_array_index (hexes, HexId, index);
  const Sighting *sighting = &side_state_seen_unit (board->known->side_state, hex)->sighting;
  g_autofree char *unit = conquest_prompt_hex_title (board, hex);
  g_autofree char *place = whereabouts (board->view, hex);
  g_autoptr (GString) phrases = g_string_new (unit);

  phrases_add (phrases, "%s", place);
  if (sighting->contact != CONTACT_SEEN)
    phrases_add (phrases, _ ("Last seen in turn %d"), sighting->time);
  phrases_add (phrases, _ ("Sighting %u of %u"), index + 1, hexes->len);
  hf_map_view_look_at (board->map, hex, 0);
  conquest_input_move_cursor_to (board, hex);
  conquest_board_changed (board);
  hf_stage_point_at (board->stage, HEX_NONE, hex);
  hf_stage_set_prompt (board->stage, phrases->str);
}

/* The ruler */

static char *
describe_distance (const HfSurvey *self)
{
  int distance = grid_distance (&self->board->scenario->grid, self->ruler_from, self->ruler_to);

  return g_strdup_printf (ngettext ("%d hex", "%d hexes", distance), distance);
}

static void
draw_ruler (HfSurvey *self, GtkSnapshot *snapshot)
{
  if (self->ruler_from == HEX_NONE)
    return;

  const Grid *grid = &self->board->scenario->grid;
  Point to = layout_centre (grid, self->ruler_to);
  Point from = layout_nearest (grid, layout_centre (grid, self->ruler_from), to);
  double size = MAX (18, 13 / hf_map_view_get_zoom (self->board->map));
  cairo_t *cr =
      hf_map_view_add_drawing (self->board->map, snapshot, from, to, HEX_RADIUS + 5 * size);
  g_autofree char *text = describe_distance (self);

  paint_circle_path (cr, from, size / 3);
  paint_line_path (cr, from, to);
  mark_stroke (cr, COLOR_HINT, size / 4, FALSE);
  mark_hex (cr, grid, self->ruler_to, COLOR_HINT, FALSE);
  paint_tag (cr, text, (Point){ to.x, to.y - HEX_RADIUS - size / 2 }, size, COLOR_HINT);
  cairo_destroy (cr);
}

/* HEX_NONE for @from puts it away. */
static void
lay_ruler (HfSurvey *self, HexId from, HexId to)
{
  self->ruler_from = from;
  self->ruler_to = to;
  self->board->pointer.hex = HEX_NONE;
  conquest_input_study_pointer (self->board);
  conquest_board_changed (self->board);
}

static void
on_measure (HfSurvey *self)
{
  const HfConquestBoard *board = self->board;
  HexId pointed = board->pointer.hex != HEX_NONE ? board->pointer.hex : board->focus;

  gtk_widget_grab_focus (GTK_WIDGET (board->map));
  if (self->ruler_from != HEX_NONE)
    lay_ruler (self, HEX_NONE, HEX_NONE);
  else
    lay_ruler (self, board->selected != UNIT_NONE ? board->focus : pointed, pointed);
}

static void
on_hover (HfSurvey *self, const MapPointer *pointer, HfMapView *map)
{
  if (self->ruler_from == HEX_NONE)
    return;
  g_signal_stop_emission_by_name (map, "hover");
  if (pointer->hex != HEX_NONE && pointer->hex != self->ruler_to)
    lay_ruler (self, self->ruler_from, pointer->hex);
}

static void
on_click (HfSurvey *self, const MapPointer *pointer, HfMapView *map)
{
  if (self->ruler_from == HEX_NONE)
    return;
  g_signal_stop_emission_by_name (map, "click");
  lay_ruler (self, pointer->button == GDK_BUTTON_SECONDARY ? HEX_NONE : pointer->hex, pointer->hex);
}

/* While the ruler is out, a drag only pans. */
static gboolean
on_grab (HfSurvey *self, const MapPointer *pointer G_GNUC_UNUSED, HfMapView *map)
{
  if (self->ruler_from != HEX_NONE)
    g_signal_stop_emission_by_name (map, "grab");
  return FALSE;
}

static gboolean
on_key (HfSurvey *self, guint key)
{
  if (key != GDK_KEY_Escape || self->ruler_from == HEX_NONE)
    return GDK_EVENT_PROPAGATE;
  lay_ruler (self, HEX_NONE, HEX_NONE);
  return GDK_EVENT_STOP;
}

/* Following the board */

static void
take_view (HfSurvey *self)
{
  if (self->n_jumps > 0)
    hf_stage_point_at (self->board->stage, HEX_NONE, HEX_NONE);
  self->n_jumps = 0;
  if (hf_session_is_seated (self->board->session))
    self->ruler_from = HEX_NONE;
  g_clear_pointer (&self->view, view_unref);
  self->view = view_ref (self->board->view);
}

static void
update (HfSurvey *self)
{
  const HfConquestBoard *board = self->board;
  GActionMap *actions = G_ACTION_MAP (self);
  gboolean open = hf_session_get_curtain (board->session) == SIDE_NONE;

  if (self->view != board->view)
    take_view (self);
  if (board->aim.order != ORDER_NONE)
    self->ruler_from = HEX_NONE;
  table_actions_set (actions, "overview", open, NULL);
  table_actions_set (actions, "sighting", open, NULL);
  table_actions_set (actions, "measure", open,
                     g_variant_new_boolean (self->ruler_from != HEX_NONE));
  if (self->ruler_from != HEX_NONE)
    {
      g_autofree char *distance = describe_distance (self);
      g_autofree char *prompt =
          g_strjoin (" · ", distance, _ ("Click to measure from there. Escape ends."), NULL);

      hf_stage_set_prompt (board->stage, prompt);
    }
}

/* The object */

HfSurvey *
hf_survey_new (HfMapView *map)
{
  HfSurvey *self = g_object_new (HF_TYPE_SURVEY, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (map), keys);
  g_signal_connect_object (map, "hover", G_CALLBACK (on_hover), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (map, "click", G_CALLBACK (on_click), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (map, "grab", G_CALLBACK (on_grab), self, G_CONNECT_SWAPPED);
  return self;
}

void
hf_survey_attach (HfSurvey *self, HfConquestBoard *board)
{
  static const TableAction entries[] = {
    { "overview", NULL, NULL, G_CALLBACK (on_overview) },
    { "sighting", NULL, NULL, G_CALLBACK (on_sighting) },
    { "measure", NULL, "false", G_CALLBACK (on_measure) },
  };
  static const char *const keys[] = { "show-products", "show-goals", "follow-fighting",
                                      "open-report" };

  self->board = board;
  table_actions_add (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), G_OBJECT (self));
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings_get (), keys[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  turn_report_attach (board, G_ACTION_MAP (self));
  g_signal_connect_object (board->map, "draw-effects", G_CALLBACK (draw_ruler), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

void
hf_survey_detach (HfSurvey *self)
{
  if (self->overview != NULL)
    gtk_window_destroy (self->overview);
  g_clear_weak_pointer (&self->overview);
  g_clear_pointer (&self->view, view_unref);
  self->ruler_from = HEX_NONE;
}

void
survey_add_buttons (AdwHeaderBar *header)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/conquest/survey-buttons.ui");

  adw_header_bar_pack_start (header,
                             GTK_WIDGET (gtk_builder_get_object (builder, "survey_buttons")));
}

static void
hf_survey_class_init (HfSurveyClass *class G_GNUC_UNUSED)
{
}

static void
hf_survey_init (HfSurvey *self)
{
  self->ruler_from = self->ruler_to = HEX_NONE;
}
