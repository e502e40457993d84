/* The editor's lists, rows and palette under the card rules. */
#include "config.h"

#include "systems/cards/ui/editor/card-editor-ui.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/presets.h"
#include "systems/cards/edit/unit-templates.h"
#include "systems/cards/render/card-counter.h"
#include "systems/cards/render/pieces.h"
#include "systems/cards/scenario/card-map.h"
#include "systems/cards/scenario/titles.h"
#include "systems/cards/ui/editor/balance-tables.h"
#include "systems/cards/ui/editor/card-marks.h"
#include "systems/cards/ui/editor/card-rows.h"
#include "systems/cards/ui/editor/card-swatches.h"
#include "systems/cards/ui/editor/event-list.h"
#include "systems/cards/ui/editor/roster-table.h"
#include "systems/cards/ui/editor/sight-display.h"
#include "systems/cards/ui/editor/skirmish-panel.h"
#include "systems/cards/ui/editor/unit-adder.h"
#include "systems/cards/ui/western-side.h"
#include "widgets/editor/balance-charts.h"
#include "widgets/editor/watch.h"
#include "widgets/labels.h"

/* For one that is not in a fixed hex. */
static char *
describe_arrival (const CardUnit *unit)
{
  if (unit->start == START_SET_UP)
    return g_strdup (area_kind_title (AREA_SET_UP));
  return unit->waits ? g_strdup (_ ("Event")) : g_strdup_printf (_ ("Turn %d"), unit->first_turn);
}

static char *
describe_start (const CardUnit *unit)
{
  return unit->kind == UNIT_GROUND && unit->area == AREA_NONE ? g_strdup (_ ("No area"))
                                                              : describe_arrival (unit);
}

static void
show_unit (HfListLine *line, const Scenario *scenario, UnitId id)
{
  const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);
  g_autofree char *start = unit->start == START_AT_HEX
                               ? g_strdup (grid_name (&scenario->grid, unit->hex).text)
                               : describe_arrival (unit);

  hf_list_line_set_text (line, unit->name, start);
  hf_list_line_set_color (line, scenario_side (scenario, unit->side)->color);
}

static void
show_area (HfListLine *line, const Scenario *scenario, int index)
{
  const Area *area = card_scenario_area (scenario_cards (scenario), index);
  g_autoptr (GString) use = g_string_new (NULL);

  if (!area_is_anonymous (scenario, area))
    {
      if (area->kind != AREA_TRIGGER)
        phrases_add (use, "%s", scenario_side_name (scenario, area->side));
      phrases_add (use, "%s", area_kind_title (area->kind));
    }
  hf_list_line_set_text (line, area_title (scenario, area), use->str);
  hf_list_line_set_color (line, area_owner_color (scenario, area));
}

static void
show_objective (HfListLine *line, const Scenario *scenario, int index)
{
  const Objective *objective =
      &g_array_index (scenario_cards (scenario)->objectives, Objective, index);
  g_autoptr (GString) points = g_string_new (NULL);

  if (objective->points > 0 || objective->per_turn == 0)
    phrases_add (points, ngettext ("%d point", "%d points", objective->points), objective->points);
  if (objective->per_turn > 0)
    /* Translators: %d is a number of points. */
    phrases_add (points, _ ("%d a turn"), objective->per_turn);
  hf_list_line_set_text (line, objective_title (scenario, objective), points->str);
  hf_list_line_set_color (line, scenario_side (scenario, objective->owner)->color);
}

static void
show_class (HfListLine *line, const Scenario *scenario, UnitClass unit_class)
{
  hf_list_line_set_text (line, scenario_class_name (scenario, unit_class), "");
}

static void
show_formation (HfListLine *line, const Scenario *scenario, int index)
{
  const CardScenario *cards = scenario_cards (scenario);
  int count = 0;

  for (UnitId unit = 0; unit < card_scenario_n_ground (cards); unit++)
    count += card_scenario_unit (cards, unit)->formation == index;

  g_autofree char *units = g_strdup_printf (ngettext ("%d unit", "%d units", count), count);

  hf_list_line_set_text (line, card_scenario_formation (cards, index)->name, units);
  hf_list_line_set_color (line, card_scenario_formation (cards, index)->color);
}

static void
describe_hex (const Scenario *scenario, HexId hex, GString *phrases)
{
  if (scenario_level_at (scenario, hex) > 0)
    phrases_add (phrases, _ ("Level %d"), scenario_level_at (scenario, hex));
}

static HexId
locate_unit (const Scenario *scenario, UnitId unit)
{
  return card_scenario_unit (scenario_cards (scenario), unit)->hex;
}

static HexId
locate_area (const Scenario *scenario, int area)
{
  const GArray *hexes = card_scenario_area (scenario_cards (scenario), area)->hexes;

  return hexes->len > 0 ? g_array_index (hexes, HexId, 0) : HEX_NONE;
}

static HexId
locate_objective (const Scenario *scenario, int objective)
{
  return g_array_index (scenario_cards (scenario)->objectives, Objective, objective).hex;
}

static void
list_samples (const Scenario *scenario, SideId side, GArray *samples)
{
  g_autoptr (Scenario) scratch = scenario_copy (scenario);

  for (int i = 0; i < N_UNIT_PRESETS + unit_templates_count (); i++)
    {
      CardUnit unit = unit_of_kind (scratch, i, side);
      Sample sample = { .counter = counter_for_unit (
                            scratch, card_scenario_add_unit (scenario_cards (scratch), &unit),
                            unit.n_steps) };

      sample.shelf = (i >= N_MODERN_PRESETS) + (i >= N_UNIT_PRESETS);
      g_strlcpy (sample.name, unit.name, sizeof sample.name);
      g_array_append_val (samples, sample);
    }
}

static void
fill_wing (HfWing *wing, HfToolbox *toolbox, SideId side)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (WingItem));
  g_autoptr (GPtrArray) captions = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *title = g_strdup_printf (_ ("%s reserve"), scenario_side_name (scenario, side));

  for (UnitId id = 0; id < (int) scenario_cards (scenario)->units->len; id++)
    {
      const CardUnit *unit = card_scenario_unit (scenario_cards (scenario), id);

      if (unit->side != side || pieces_unit_is_fixed (scenario, id))
        continue;
      g_ptr_array_add (captions, describe_start (unit));

      WingItem item = { id, counter_for_unit (scenario, id, unit->n_steps), unit->name,
                        captions->pdata[items->len], id == card_selected_unit (toolbox) };
      g_array_append_val (items, item);
    }
  hf_wing_set_title (wing, title);
  hf_wing_set_items (wing, (const WingItem *) items->data, items->len);
}

static char *
describe_sight (HfToolbox *toolbox, const Overlay *overlay)
{
  return sight_describe (hf_toolbox_get_scenario (toolbox), card_sight_origin (toolbox, overlay),
                         overlay_hovered_hex (toolbox, overlay));
}

static void
on_add_area (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *kind)
{
  hf_toolbox_add_area (toolbox_of (widget), g_variant_get_int32 (kind));
}

/* Scrolls down until @button is in the top third of its page, as far as the page allows. */
static void
reveal_effect (GtkWidget *button)
{
  GtkWidget *page = gtk_widget_get_ancestor (button, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (page == NULL || !gtk_widget_compute_bounds (button, page, &bounds))
    return;

  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (page));
  double excess = (double) bounds.origin.y - gtk_adjustment_get_page_size (scroll) / 3;

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + MAX (excess, 0));
}

static void
on_laid_out (GdkFrameClock *clock, GtkWidget *button)
{
  g_signal_handlers_disconnect_by_func (clock, on_laid_out, button);
  reveal_effect (button);
}

/* The new effect's form would be out of sight, at the foot of a long page. */
static void
on_add_effect (GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *kind)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));
  GtkWidget *button = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) : NULL;

  if (button != NULL)
    g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                             G_CALLBACK (on_laid_out), button, 0);
  hf_toolbox_add_effect (toolbox_of (widget), g_variant_get_int32 (kind));
}

static void
on_add_trigger_area (GtkWidget *widget,
                     const char *action G_GNUC_UNUSED,
                     GVariant *parameter G_GNUC_UNUSED)
{
  hf_toolbox_add_trigger_area (toolbox_of (widget));
}

static void
on_reorder (GtkWidget *widget, const char *action, GVariant *step)
{
  hf_toolbox_reorder (toolbox_of (widget),
                      g_str_has_suffix (action, "event") ? SUBJECT_EVENT : SUBJECT_EFFECT,
                      g_variant_get_int32 (step));
}

static void
prepare (GtkWidgetClass *window_class)
{
  g_type_ensure (HF_TYPE_ROSTER_TABLE);
  g_type_ensure (HF_TYPE_SKIRMISH_PANEL);
  g_type_ensure (HF_TYPE_UNIT_ADDER);
  gtk_widget_class_install_action (window_class, "editor.save-template", NULL, on_save_template);
  gtk_widget_class_install_action (window_class, "editor.add-area-of-kind", "i", on_add_area);
  gtk_widget_class_install_action (window_class, "editor.add-effect-of-kind", "i", on_add_effect);
  gtk_widget_class_install_action (window_class, "editor.add-trigger-area", NULL,
                                   on_add_trigger_area);
  gtk_widget_class_install_action (window_class, "editor.move-event", "i", on_reorder);
  gtk_widget_class_install_action (window_class, "editor.move-effect", "i", on_reorder);
}

/* How often the attacker ended on each score, in the color of the side that this favors. */
static void
chart_scores (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario)
{
  const Victory *victory = &scenario_cards (scenario)->victory;
  int least = MIN (balance->lowest_score, victory->target);
  int end = MAX (balance->lowest_score + (int) balance->scores->len, victory->target + 1);
  int step = (end - least + MAX_BARS - 1) / MAX_BARS;
  /* The bars are counted from the target, so that none mixes wins with defeats. */
  int start = victory->target - (victory->target - least + step - 1) / step * step;

  chart_histogram (cr, size, balance->scores,
                   &(Bins){ start,
                            step,
                            (end - start + step - 1) / step,
                            victory->target,
                            { scenario_side (scenario, 1 - victory->attacker)->color,
                              scenario_side (scenario, victory->attacker)->color },
                            balance->lowest_score });
}

static const Wings wings = {
  .western_side = card_western_side,
  .fill = fill_wing,
  .press_unit = hf_toolbox_press_unit,
  .drag_to = hf_toolbox_drag_to_wing,
};

static const Tool strip[] = { TOOL_SELECT,  TOOL_BRUSH,     TOOL_FILL,     TOOL_PICK,
                              TOOL_ROAD,    TOOL_HEXSIDE,   TOOL_LEVEL,    STRIP_SEPARATOR,
                              TOOL_UNIT,    TOOL_ROSTER,    TOOL_AREA,     TOOL_OBJECTIVE,
                              TOOL_PLACE,   TOOL_FORMATION, TOOL_EVENT,    STRIP_SEPARATOR,
                              TOOL_SIGHT,   TOOL_MAP,       TOOL_SKIRMISH, TOOL_SCENARIO,
                              TOOL_BALANCE, STRIP_END };

static const char *const shelves[] = { N_ ("Modern"), N_ ("Earlier ages"), N_ ("My templates"),
                                       NULL };

const EditorUi card_editor_ui = {
  .new_label = N_ ("New Card _Battle"),
  .new_keys = "<Control>n",
  .prepare = prepare,
  .strip = strip,
  .wings = &wings,
  .report = describe_sight,
  .draw_ground = pieces_draw_objectives,
  .draw_tool = card_draw_tool,
  .draw_counters = card_draw_counters,
  .describe_hex = describe_hex,
  .list_samples = list_samples,
  .shelves = shelves,
  .swatches = { [SUBJECT_EDGE_TYPE] = &hexside_swatches,
                [SUBJECT_ROAD_LOOK] = &road_swatches,
                [SUBJECT_LEVEL_BRUSH] = &level_swatches },
  .listings = { [SUBJECT_UNIT] = { show_unit, locate_unit },
                [SUBJECT_AREA] = { show_area, locate_area },
                [SUBJECT_OBJECTIVE] = { show_objective, locate_objective },
                [SUBJECT_CLASS] = { show_class },
                [SUBJECT_FORMATION] = { show_formation },
                [SUBJECT_EVENT] = { show_event },
                [SUBJECT_EFFECT] = { show_effect, locate_effect, list_effects } },
  .repeaters = { [SUBJECT_TURN] = repeat_turns,
                 [SUBJECT_SENSE] = repeat_senses,
                 [SUBJECT_FACTOR] = repeat_factors,
                 [SUBJECT_PASSAGE] = repeat_passages,
                 [SUBJECT_COST] = repeat_costs,
                 [SUBJECT_CROSSING] = repeat_crossings,
                 [SUBJECT_AFFECTED] = repeat_affected },
  .usual_games = 200,
  .spread_title = N_ ("Games by Attacker’s Final Score"),
  .draw_spread = chart_scores,
  .tabulate_balance = tabulate_battles,
};
