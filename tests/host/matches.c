#include "host/matches.h"

#include "core/scenario/library.h"
#include "systems/conquest/xconq/xconq.h"

Match *
matches_start (const char *scenario, const char *players, guint64 seed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = library_resolve (scenario);
  g_autoptr (Scenario) loaded = library_load (file, &error);
  g_auto (GStrv) names = g_strsplit (players, ",", -1);

  g_assert_no_error (error);
  Match *match = match_new (loaded, (const char *const *) names, seed, PACE_BATCH, &error);
  g_assert_no_error (error);
  return match;
}

void
matches_play (Match *match, int count)
{
  for (int i = 0; i < count && match_status (match).side != SIDE_NONE; i++)
    {
      g_autoptr (Player) player = player_new ("recruit", match_scenario (match), PACE_BATCH, NULL);
      g_autoptr (GError) error = NULL;
      Action action;

      g_assert_true (match_consult (match, player, NULL, &action, NULL));
      match_act (match, match_status (match).side, action, &error);
      g_assert_no_error (error);
    }
}

CardAction
matches_play_until (Match *match, CardActionKind kind)
{
  for (;; matches_play (match, 1))
    {
      g_assert_cmpint (match_status (match).side, !=, SIDE_NONE);

      g_autoptr (View) view = match_observe (match, match_status (match).side);
      g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (CardAction));

      card_view_choices (view, UNIT_NONE, choices);
      for (guint i = 0; i < choices->len; i++)
        if (g_array_index (choices, CardAction, i).kind == kind)
          return g_array_index (choices, CardAction, i);
    }
}

char *
matches_text (const Match *match)
{
  g_autoptr (GBytes) bytes = save_format (match);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
matches_assert_equal (const Match *a, const Match *b)
{
  g_autofree char *first = matches_text (a);
  g_autofree char *second = matches_text (b);

  g_assert_cmpstr (first, ==, second);
}

Match *
matches_start_world (const char *first, const char *second)
{
  g_autoptr (GFile) file = xconq_resolve_period ("standard");
  g_autoptr (Problems) problems = problems_new ("");
  g_autoptr (Period) period = xconq_read_period (file, NULL, problems);
  g_autoptr (Scenario) world = setup_generate (period, WORLD_PLAN_USUAL, problems);

  return match_new (world, (const char *[]){ first, second }, 1, PACE_BATCH, NULL);
}
