/* How long a replay takes to answer a seek, in the largest battle with the longest range. */
#include <stdio.h>

#include "host/host.h"
#include "rules/table.h"

#define TARGET_MS 50
#define N_SEEKS 20

/* Makes the area two whole rows of the map. */
static void
fill_rows (Table *t, const char *id, int first_row)
{
  CardScenario *cards = scenario_cards (t->scenario);
  Area *area = &g_array_index (cards->areas, Area, card_scenario_find_area (cards, id));

  g_array_set_size (area->hexes, 0);
  for (int i = 0; i < 2 * CARD_MAX_MAP; i++)
    area_set (area, first_row * CARD_MAX_MAP + i, TRUE);
}

static Match *
play_largest_battle (void)
{
  g_autoptr (Table) t = table_new ();
  g_autoptr (GError) error = NULL;

  set_map (t, CARD_MAX_MAP, CARD_MAX_MAP);
  fill_rows (t, "german-line", 4);
  fill_rows (t, "us-line", 12);
  scenario_cards (t->scenario)->range = CARD_MAX_FACTOR;
  scenario_cards (t->scenario)->turns = CARD_MAX_TURNS;
  for (int i = 0; i < CARD_MAX_UNITS; i++)
    {
      g_autofree char *id = g_strdup_printf ("u%d", i);

      add_unit (t, i % 2, id, "set-up");
    }

  Match *match =
      match_new (t->scenario, (const char *[]){ "random", "random" }, 1, PACE_BATCH, &error);

  while (error == NULL && match_status (match).side != SIDE_NONE)
    match_step (match, NULL, &error);
  g_assert_no_error (error);
  return match;
}

static void
keep_frame (Frame *frame, gpointer place)
{
  *(Frame **) place = frame;
}

static void
fail (const Notice *notice, gpointer place G_GNUC_UNUSED)
{
  g_error ("%s", notice->text);
}

static Frame *
wait_for_frame (Frame **place)
{
  while (*place == NULL)
    g_main_context_iteration (NULL, TRUE);
  return g_steal_pointer (place);
}

int
main (void)
{
  static const LinkListener listener = { keep_frame, fail };
  Frame *place = NULL;
  Host *host = host_new (play_largest_battle (), NULL, NULL);
  Link *link = host_connect (host, EVERY_SEAT);

  link_listen (link, &listener, &place);
  host_start (host, NULL, NULL);

  g_autoptr (Frame) last = wait_for_frame (&place);
  double slowest = 0;

  for (guint i = 1; i <= N_SEEKS; i++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();

      link_send (link, &(Request){ REQUEST_SEEK, .position = last->length * i / N_SEEKS });
      frame_free (wait_for_frame (&place));
      slowest = MAX (slowest, 1000 * g_timer_elapsed (timer, NULL));
    }
  link_close (link);
  printf ("64 x 64 at range 20, %u events: the slowest of %d seeks took %.1f ms (target %d)\n",
          last->length, N_SEEKS, slowest, TARGET_MS);
  return slowest >= TARGET_MS;
}
