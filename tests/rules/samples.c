#include "rules/samples.h"

#include <string.h>

#include "core/scenario/library.h"
#include "systems/cards/rules/card-view.h"
#include "systems/cards/scenario/card-scenario.h"

Scenario *
load_bundled (const char *id, const char *variants)
{
  g_autoptr (GFile) file = library_resolve (id);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) settings = g_strsplit (variants, " ", -1);
  Scenario *scenario = library_load (file, &error);

  g_assert_no_error (error);
  for (int i = 0; settings[i] != NULL; i++)
    g_assert_true (scenario_set_variant (scenario, settings[i], NULL));
  return scenario;
}

/* The ids of the bundled card battles. */
static const GPtrArray *
list_battles (void)
{
  static GPtrArray *ids;

  if (ids != NULL)
    return ids;

  g_autoptr (GPtrArray) entries = library_list ();

  ids = g_ptr_array_new ();
  for (guint i = 0; i < entries->len; i++)
    {
      const LibraryEntry *entry = entries->pdata[i];
      g_autoptr (Scenario) scenario = entry->bundled ? load_bundled (entry->id, "") : NULL;

      if (scenario != NULL && g_str_equal (rules_word (scenario->rules), "cards"))
        g_ptr_array_add (ids, g_strdup (entry->id));
    }
  return ids;
}

void
add_test_for_each_scenario (const char *path, GTestDataFunc test)
{
  const GPtrArray *ids = list_battles ();

  for (guint i = 0; i < ids->len; i++)
    {
      g_autofree char *name = g_strconcat (path, "/", ids->pdata[i], NULL);

      g_test_add_data_func (name, ids->pdata[i], test);
    }
}

gboolean
takes_case (const char *id, guint64 number, guint every)
{
  static const char *const take_all[] = { "tutorial", "mortain",  "saint-barthelemy",
                                          "luttich",  "hastings", "arnhem",
                                          NULL };
  const GPtrArray *ids = list_battles ();
  guint place = 0;

  while (!g_str_equal (ids->pdata[place], id))
    {
      place++;
      g_assert_cmpuint (place, <, ids->len);
    }
  return g_test_thorough () || g_strv_contains (take_all, id) || (place + number) % every == 0;
}

GArray *
new_events (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Event));
}

GArray *
list_choices (const View *view, UnitId unit)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (CardAction));

  card_view_choices (view, unit, choices);
  return choices;
}

gboolean
has_choice (const GArray *choices, CardAction action)
{
  for (guint i = 0; i < choices->len; i++)
    if (action_equal (g_array_index (choices, CardAction, i), action))
      return TRUE;
  return FALSE;
}

CardAction
random_action (const Game *game, Rng *rng)
{
  g_autoptr (View) view = game_observe (game, game_status (game).side);
  g_autoptr (GArray) choices = list_choices (view, UNIT_NONE);

  g_assert_cmpuint (choices->len, >, 0);
  return g_array_index (choices, CardAction, rng_below (rng, (int) choices->len));
}

static char *
finish (XmlWriter *writer)
{
  g_autoptr (GBytes) bytes = xml_writer_finish (writer);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
game_to_text (const Game *game)
{
  XmlWriter *writer = xml_writer_new ();

  game_write (game, writer);
  return finish (writer);
}

Game *
game_from_text (const Game *model, const char *text, GError **error)
{
  g_autoptr (Problems) problems = problems_new ("state");
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  xmlNode *root = document != NULL ? xml_root (document, "state") : NULL;
  g_autoptr (Game) game = game_read_like (model, root);

  if (game != NULL)
    xml_report_unread (root);
  return problems_check (problems, error) ? g_steal_pointer (&game) : NULL;
}

static void
describe_units (GString *text, const View *view)
{
  for (UnitId unit = 0; unit < (UnitId) scenario_cards (view_scenario (view))->units->len; unit++)
    {
      UnitReport r = card_view_unit (view, unit);

      g_string_append_printf (text, "unit %d: %d %d %d %d %d %d %d %d%d%d%d%d%d%d %d %d %d%d%d\n",
                              unit, (int) r.where, r.hex, r.age, r.steps, r.layer, r.origin,
                              r.entered, r.moved, r.fired, r.attacked, r.waived, r.has_waiver,
                              r.ready, r.spent, r.start, r.move_left, r.waits, r.withdrawn,
                              r.commanded);
    }
}

char *
view_to_text (const View *view)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GArray) choices = list_choices (view, UNIT_NONE);
  g_autoptr (Game) sample = view_sample (view, 1);
  g_autofree char *invented = game_to_text (sample);
  RoundReport round = card_view_round (view);

  g_string_append_printf (text, "round %d %d %d, score %d\n", round.side, round.card,
                          round.points_left, card_view_score (view).total);
  describe_units (text, view);
  for (HexId hex = 0; hex < grid_size (&view_scenario (view)->grid); hex++)
    g_string_append_c (
        text, (char) ('0' + card_view_senses (view, hex) + 2 * card_view_cover (view, hex)));
  for (guint i = 0; i < choices->len; i++)
    {
      CardAction action = g_array_index (choices, CardAction, i);

      g_string_append_printf (text, "\n%d %d %d %d costs %d", (int) action.kind, action.unit,
                              action.target, action.hex, card_view_cost (view, action));
      if (action.kind == ACTION_FIRE)
        g_string_append_printf (text, " hits %d",
                                card_view_shot (view, action.unit, action.target).hits);
    }
  g_string_append (text, invented);
  return g_string_free (text, FALSE);
}

char *
events_to_text (const GArray *events, guint first, const Scenario *scenario, SideId side)
{
  XmlWriter *writer = xml_writer_new ();
  Event seen;

  xml_open (writer, "history");
  for (guint i = first; i < events->len; i++)
    if (event_for_side (&g_array_index (events, Event, i), scenario, side, &seen))
      event_write (&seen, scenario, writer);
  return finish (writer);
}
