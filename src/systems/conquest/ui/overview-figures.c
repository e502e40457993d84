#include "config.h"

#include "systems/conquest/ui/overview-figures.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/rules/standings.h"
#include "systems/conquest/ui/conquest-reference.h"
#include "systems/conquest/ui/conquest-words.h"
#include "systems/conquest/ui/side-list.h"
#include "widgets/counter-icon.h"
#include "widgets/labels.h"
#include "widgets/rules-window.h"

/* The totals have these columns, and then the tallies. */
enum
{
  TOTAL_NOW,
  TOTAL_BUILDING,
  TOTAL_TALLIES,
  N_TOTALS = TOTAL_TALLIES + N_TALLIES,
};

/* Takes @name. @counter may be NULL. */
static void
add_figures (GtkGrid *table, const Counter *counter, char *name, const int *figures, int count)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  GtkWidget *icon = hf_counter_icon_new ();

  hf_counter_icon_set (HF_COUNTER_ICON (icon), counter);
  gtk_widget_add_css_class (icon, "small");
  g_ptr_array_add (cells, name);
  for (int i = 0; i < count; i++)
    g_ptr_array_add (cells, figures[i] != 0 ? g_strdup_printf ("%d", figures[i]) : g_strdup ("–"));
  g_ptr_array_add (cells, NULL);
  rules_add_row (table, icon, (const char *const *) cells->pdata);
}

/* Totals */

static void
write_totals (GtkBox *box, const Scenario *scenario, const SideState *side_state, gboolean past)
{
  GtkGrid *table = rules_add_table (
      box, (const char *[]){ _ ("Type"), C_ ("total", "Now"), C_ ("total", "Being built"),
                             C_ ("total", "Built"), C_ ("total", "Lost"),
                             C_ ("total", "Enemies destroyed"), C_ ("total", "Captured"), NULL });
  int totals[MAX_TYPES][N_TOTALS] = { 0 };
  int sums[N_TOTALS] = { 0 };

  UNIT_FOREACH (id, side_state)
    {
      const Unit *unit = side_state_get (side_state, id);

      totals[unit->type][TOTAL_NOW]++;
      if (unit->product != TYPE_NONE && !past)
        totals[unit->product][TOTAL_BUILDING]++;
    }
  for (int type = 0; type < side_state->tables->n_types; type++)
    {
      Counter counter = counter_for_type (scenario, type, side_state->side);
      gboolean any = FALSE;

      for (TallyKind kind = 0; kind < N_TALLIES; kind++)
        totals[type][TOTAL_TALLIES + kind] = side_state->tally.of[kind][type];
      for (int i = 0; i < N_TOTALS; i++)
        {
          sums[i] = MIN (sums[i] + totals[type][i], MAX_SERIAL);
          any |= totals[type][i] > 0;
        }
      if (any)
        add_figures (table, &counter, conquest_words_type (scenario, AXIS_UNIT, type), totals[type],
                     N_TOTALS);
    }
  add_figures (table, NULL, g_strdup (_ ("In all")), sums, N_TOTALS);

  GtkWidget *cell = gtk_widget_get_last_child (GTK_WIDGET (table));

  for (; GTK_IS_LABEL (cell); cell = gtk_widget_get_prev_sibling (cell))
    gtk_widget_add_css_class (cell, "heading");
}

void
overview_write_totals (GtkBox *box, const View *view, gboolean past)
{
  const Scenario *scenario = view_scenario (view);

  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    {
      const SideState *side_state = standings_side_state (conquest_view (view), side);

      if (side_state == NULL)
        continue;
      rules_add_heading (box, conquest_words_side (view, side));
      write_totals (box, scenario, side_state, past);
    }
}

/* Standings */

typedef struct
{
  SideId side;
  Standing standing;
} Rank;

static int
leader_first (const Rank *a, const Rank *b)
{
  return b->standing.territory - a->standing.territory;
}

static char *
describe_side (const View *view, const Rank *rank)
{
  const PublicState *public_state = &conquest_view (view)->public_state;
  GString *phrases = g_string_new (conquest_words_side (view, rank->side));

  if (public_state->out & side_bit (rank->side))
    phrases_add (phrases, "%s", _ ("Out of the game"));
  else if (rank->side != view_side (view) &&
           sides_allied (public_state, view_side (view), rank->side))
    phrases_add (phrases, "%s", _ ("Allied"));
  if (!rank->standing.exact && !(public_state->out & side_bit (rank->side)))
    phrases_add (phrases, "%s", _ ("as far as known"));
  return g_string_free (phrases, FALSE);
}

static void
write_standings (GtkBox *box, const View *view)
{
  const Scenario *scenario = view_scenario (view);
  g_autoptr (GArray) ranks = g_array_new (FALSE, FALSE, sizeof (Rank));
  Rank neutral = { SIDE_NONE, standings_of (conquest_view (view), SIDE_NONE) };

  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    g_array_append_vals (ranks, &(Rank){ side, standings_of (conquest_view (view), side) }, 1);
  g_array_sort (ranks, (GCompareFunc) leader_first);
  if (neutral.standing.places + neutral.standing.forces > 0)
    g_array_append_val (ranks, neutral);
  rules_add_heading (box, _ ("Standings"));

  GtkGrid *table = rules_add_table (
      box, (const char *[]){ _ ("Side"), _ ("Territory"), _ ("Towns"), _ ("Units"), NULL });

  for (guint i = 0; i < ranks->len; i++)
    {
      const Rank *rank = &g_array_index (ranks, Rank, i);
      Counter emblem = side_list_emblem (scenario, rank->side);
      int figures[] = { rank->standing.territory, rank->standing.places, rank->standing.forces };

      add_figures (table, &emblem, describe_side (view, rank), figures, G_N_ELEMENTS (figures));
    }
}

/* Conditions */

/* @share is from 0 to 1, or below 0 for no bar. */
static void
add_goal (GtkListBox *list, const char *title, const char *detail, double share)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (lines, label_new_wrapped (title, NULL));
  gtk_box_append (lines, label_new_wrapped (detail, "dim-label"));
  gtk_box_append (row, GTK_WIDGET (lines));
  gtk_widget_add_css_class (GTK_WIDGET (row), "padded");
  if (share >= 0)
    {
      GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", MIN (share, 1.0), "valign",
                                     GTK_ALIGN_CENTER, NULL);

      widget_set_accessible_label (bar, title);
      gtk_box_append (row, bar);
    }
  gtk_list_box_append (
      list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE, NULL));
}

static double
share_of (int have, int wanted)
{
  return wanted > 0 ? CLAMP ((double) have / wanted, 0, 1) : 1;
}

/* Each of these adds to @phrases how @side stands, and returns how far it has got. */

static double
tell_hold (GString *phrases, const View *view, SideId side, const Condition *condition)
{
  const SideState *known = conquest_view (view)->side_state;
  const SideState *whole = standings_side_state (conquest_view (view), side);
  const SeenUnit *other = side_state_seen_unit (known, condition->hex);
  SideId holder = other != NULL ? other->side : known->side;

  if (other != NULL || side_state_holds (known, condition->hex))
    /* Translators: the name of a side, or "Neutral". */
    phrases_add (phrases, _ ("Held by: %s"), conquest_words_side (view, holder));
  else
    phrases_add (phrases, "%s",
                 known->terrain[condition->hex] == TERRAIN_UNKNOWN
                     ? _ ("Unexplored")
                     : _ ("Nobody is known to hold it"));
  if (other != NULL && other->sighting.contact != CONTACT_SEEN)
    phrases_add (phrases, _ ("Last seen in turn %d"), other->sighting.time);
  if (whole != NULL)
    return condition_is_met (whole, condition) == condition->wins;
  return holder == side;
}

static double
tell_amounts (GString *phrases, const View *view, SideId side, const Condition *condition)
{
  const SideState *whole = standings_side_state (conquest_view (view), side);
  Standing standing = standings_of (conquest_view (view), side);
  Axis axis = condition_axis (condition->kind);
  double least = 1;

  if (condition->kind == CONDITION_TERRITORY)
    {
      /* Translators: what a side has, and what it needs. */
      phrases_add (phrases, C_ ("progress", "%d of %d"), standing.territory, condition->amounts[0]);
      return share_of (standing.territory, condition->amounts[0]);
    }
  if (whole != NULL)
    condition_totals (whole, condition, standing.counts);
  else if (axis == AXIS_RESOURCE)
    return -1;
  for (int i = 0; i < scenario_world (view_scenario (view))->period->counts[axis]; i++)
    if (condition->amounts[i] > 0 || (!condition->wins && standing.counts[i] > 0))
      {
        /* Translators: as in "infantry: 3 of 10". */
        phrases_add (phrases, C_ ("progress", "%s: %d of %d"),
                     scenario_type_name (view_scenario (view), axis, i), standing.counts[i],
                     condition->amounts[i]);
        least = MIN (least, share_of (standing.counts[i], condition->amounts[i]));
      }
  return least;
}

static void
add_period (GString *phrases, const View *view, const Condition *condition)
{
  int turn = view_status (view).turn;

  if (turn > condition->last_turn)
    phrases_add (phrases, _ ("Lapsed after turn %d"), condition->last_turn);
  else if (turn < condition->first_turn)
    phrases_add (phrases, _ ("From turn %d"), condition->first_turn);
  if (turn <= condition->last_turn &&
      condition->last_turn < scenario_world (view_scenario (view))->last_turn)
    phrases_add (phrases, _ ("Until turn %d"), condition->last_turn);
}

static void
add_condition (GtkListBox *list, const View *view, SideId side, const Condition *condition)
{
  gboolean hold = condition->kind == CONDITION_HOLD;
  g_autofree char *goal = conquest_reference_goal (view_scenario (view), view, condition);
  g_autoptr (GString) detail = g_string_new (NULL);
  double share = (hold ? tell_hold : tell_amounts) (detail, view, side, condition);

  if (!hold && standings_side_state (conquest_view (view), side) == NULL)
    phrases_add (detail, "%s", share < 0 ? _ ("Its stores cannot be seen") : _ ("as far as known"));
  add_period (detail, view, condition);
  add_goal (list, goal, detail->str, condition->wins ? share : -1);
}

static GtkListBox *
add_list (GtkBox *box, const char *heading)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  rules_add_heading (box, heading);
  gtk_widget_add_css_class (list, "boxed-list");
  widget_set_accessible_label (list, heading);
  gtk_box_append (box, list);
  return GTK_LIST_BOX (list);
}

static void
write_conditions (GtkBox *box, const View *view, SideId side)
{
  const GArray *conditions = scenario_world (view_scenario (view))->conditions;
  g_autofree char *heading =
      g_strdup_printf (_ ("Goals of the %s Side"), conquest_words_side (view, side));
  GtkListBox *list = NULL;

  for (guint i = 0; i < conditions->len; i++)
    {
      const Condition *condition = &g_array_index (conditions, Condition, i);

      if (condition->side != side && condition->side != SIDE_NONE)
        continue;
      if (list == NULL)
        list = add_list (box, heading);
      add_condition (list, view, side, condition);
    }
}

static void
write_endings (GtkBox *box, const View *view)
{
  const PublicState *public_state = &conquest_view (view)->public_state;
  int last_turn = scenario_world (view_scenario (view))->last_turn;
  GtkListBox *list = add_list (box, _ ("Winning"));
  g_autoptr (GString) enemies = g_string_new (NULL);
  g_autofree char *ending =
      g_strdup_printf (_ ("The most territory wins after turn %d"), last_turn);
  g_autofree char *left =
      g_strdup_printf (ngettext ("%d more turn", "%d more turns", last_turn - public_state->turn),
                       last_turn - public_state->turn);
  int n_enemies = 0;
  int n_out = 0;

  for (SideId side = 0; side < (int) view_scenario (view)->sides->len; side++)
    if (view_side (view) == SIDE_NONE || sides_at_war (public_state, view_side (view), side))
      {
        n_enemies++;
        if (public_state->out & side_bit (side))
          n_out++;
        else
          phrases_add (enemies, "%s", conquest_words_side (view, side));
      }

  /* Translators: a list of sides follows. */
  g_autofree char *detail =
      g_strdup_printf (_ ("Still in the game: %s"), enemies->len > 0 ? enemies->str : "–");

  add_goal (list, _ ("Outlast every enemy"), detail, share_of (n_out, n_enemies));
  add_goal (list, ending, left, share_of (public_state->turn, last_turn));
}

void
overview_write_victory (GtkBox *box, const View *view)
{
  int n_sides = (int) view_scenario (view)->sides->len;

  write_standings (box, view);
  for (int i = 0; i < n_sides; i++)
    {
      SideId side = (MAX (view_side (view), 0) + i) % n_sides;

      if (!(view_status (view).out & side_bit (side)))
        write_conditions (box, view, side);
    }
  write_endings (box, view);
}
