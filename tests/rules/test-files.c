/* No state or event that a file can hold may crash the engine. */
#include <string.h>

#include "rules/samples.h"
#include "systems/cards/rules/card-game.h"

/* A game of Mortain under fog, stopped in its third turn. */
static Game *
midgame (GArray *events)
{
  g_autoptr (Scenario) scenario = load_bundled ("mortain", "fog=on road-limit=2");
  Game *game = game_start (scenario, 5, events);
  Rng rng = { 5 };

  while (game_status (game).turn < 3)
    g_assert_true (
        card_game_apply (game, game_status (game).side, random_action (game, &rng), events, NULL));
  return game;
}

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

/* Gives one attribute the value of another, or an extreme one. */
static char *
damage (const char *text, Rng *rng)
{
  static const char *const extremes[] = { "",      "-1",     "0",          "1",          "5",
                                          "99999", "joker",  "air",        "1905",       "wing",
                                          "map",   "set-up", "needs-card", "needs-turn", "us" };
  g_auto (GStrv) parts = g_strsplit (text, "\"", -1);
  int n_values = (int) g_strv_length (parts) / 2;
  int victim = 2 * rng_below (rng, n_values) + 1;
  char *value =
      g_strdup (rng_below (rng, 2) == 0 ? extremes[rng_below (rng, G_N_ELEMENTS (extremes))]
                                        : parts[2 * rng_below (rng, n_values) + 1]);

  g_free (parts[victim]);
  parts[victim] = value;
  return g_strjoinv ("\"", parts);
}

/* Looks at @game from both sides, and plays it on for a while. */
static void
exercise (Game *game, Rng *rng)
{
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      g_autoptr (View) view = game_observe (game, side);
      g_free (view_to_text (view));
    }
  for (int i = 0; i < 20 && game_status (game).side != SIDE_NONE; i++)
    g_assert_true (
        card_game_apply (game, game_status (game).side, random_action (game, rng), NULL, NULL));
}

/* Recalls the events in @text for as long as they are accepted, and tells whether all were. */
static gboolean
recall_text (Game *game, const char *text)
{
  g_autoptr (Problems) problems = problems_new ("history");
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  Event event;

  if (document == NULL)
    return FALSE;
  XML_FOREACH (element, xml_root (document, "history"), NULL)
    {
      if (!event_read (&event, game_scenario (game), element) || !game_recall (game, &event))
        return FALSE;
    }
  return TRUE;
}

static void
test_state_faults_are_reported_with_their_cause (void)
{
  static const char *const cases[][3] = {
    { "turn=\"3\"", "turn=\"7\"", "turn" },
    { "id=\"117\"", "id=\"nobody\"", "no unit “nobody”" },
    { "id=\"117\"", "id=\"119\"", "listed twice" },
    { "<unit id=\"air\"[^>]*>", "", "“air” is missing" },
    { "(where=\"map\" hex=)\"[0-9]+\"", "\\1\"1403\"", "cannot be where" },
    { "steps=\"2\"", "steps=\"3\"", "steps" },
    { "<deck>", "<deck>11S ", "“11S” is not a card" },
    { "objective hex=\"1403\"", "objective hex=\"1101\"", "not an objective" },
    { "objective hex=\"1403\"", "objective hex=\"1501\"", "An earlier <objective>" },
    { "<side id=\"us\"", "<side id=\"german\"", "An earlier <side>" },
  };
  g_autoptr (Game) game = midgame (NULL);
  g_autofree char *text = game_to_text (game);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *changed = replace (text, cases[i][0], cases[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (game_from_text (game, changed, &error));
      if (strstr (error->message, cases[i][2]) == NULL)
        g_error ("“%s” does not say “%s”", error->message, cases[i][2]);
    }
}

static void
test_state_damaged_is_refused_or_playable (void)
{
  g_autoptr (Game) game = midgame (NULL);
  g_autofree char *text = game_to_text (game);
  const int tries = 800;
  Rng rng = { 1 };
  int accepted = 0;

  for (int i = 0; i < tries; i++)
    {
      g_autofree char *damaged = damage (text, &rng);
      g_autoptr (Game) read = game_from_text (game, damaged, NULL);

      accepted += read != NULL;
      if (read != NULL)
        exercise (read, &rng);
    }
  g_assert_cmpint (accepted, >, 20);
  g_assert_cmpint (accepted, <, tries / 2);
}

static void
test_events_read_back_to_the_same_state (void)
{
  g_autoptr (GArray) events = new_events ();
  g_autoptr (Game) game = midgame (events);
  g_autoptr (Game) again = game_blank (game_scenario (game), 5);
  g_autofree char *history = events_to_text (events, 0, game_scenario (game), SIDE_NONE);

  g_assert_true (recall_text (again, history));

  g_autofree char *expected = game_to_text (game);
  g_autofree char *found = game_to_text (again);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_events_damaged_are_refused_or_playable (void)
{
  g_autoptr (GArray) events = new_events ();
  g_autoptr (Game) game = midgame (events);
  g_autofree char *history = events_to_text (events, 0, game_scenario (game), SIDE_NONE);
  const int tries = 400;
  Rng rng = { 1 };
  int refused = 0;

  for (int i = 0; i < tries; i++)
    {
      g_autofree char *damaged = damage (history, &rng);
      g_autoptr (Game) again = game_blank (game_scenario (game), 5);

      refused += !recall_text (again, damaged);
      exercise (again, &rng);
    }
  g_assert_cmpint (refused, >, tries / 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/state/faults-are-reported-with-their-cause",
                   test_state_faults_are_reported_with_their_cause);
  g_test_add_func ("/cards/state/damaged-is-refused-or-playable",
                   test_state_damaged_is_refused_or_playable);
  g_test_add_func ("/cards/events/read-back-to-the-same-state",
                   test_events_read_back_to_the_same_state);
  g_test_add_func ("/cards/events/damaged-are-refused-or-playable",
                   test_events_damaged_are_refused_or_playable);
  return g_test_run ();
}
