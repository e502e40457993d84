/* A real `serve --state` is killed at random, and started again. */
#include "base/rng.h"
#include "net/child.h"
#include "net/party.h"

#define KILLS 12

typedef struct
{
  GArray *events; /* that the guest had when it last saw the present */
  int asked;      /* by then */
  int n_undos;
} Memory;

static Memory memory;

/* Only an undo of its own, asked since then, may take anything from what it has seen. */
static void
check_nothing_is_lost (Screen *guest, const Frame *next)
{
  g_autoptr (GArray) events = g_array_copy (guest->events);
  gboolean undid = guest->asked > memory.asked && guest->last_kind == REQUEST_UNDO;

  if (next->past)
    return;
  g_array_append_vals (g_array_set_size (events, next->kept), next->events->data,
                       next->events->len);
  if (!undid)
    g_assert_cmpuint (events->len, >=, memory.events->len);
  memory.n_undos += events->len < memory.events->len;

  gsize size = MIN (events->len, memory.events->len) * sizeof (Event);

  g_assert_cmpmem (events->data, size, memory.events->data, size);
  g_array_unref (memory.events);
  memory.events = g_steal_pointer (&events);
  memory.asked = guest->asked;
}

/* Neither game ends by itself within the test. */
static const char *
scenario_for (GameMaker make)
{
  if (make == small_battle)
    return "mortain --set fog=on";
  write_scenario (make, "world.xml");
  return "world.xml";
}

/* Another test's connection may have the port for a moment. */
static Child *
serve_again (const char *state, const Screen *guest)
{
  int arrivals = guest->n_arrivals;
  Child *host = child_start ("serve --state %s", state);

  for (;;)
    {
      WAIT_UNTIL (host->ended || (guest->n_arrivals > arrivals && guest->contact == HOST_REACHED));
      if (!host->ended)
        return host;
      child_fails (host, 1, "is in use");
      child_free (host);
      host = child_start ("serve --state %s", state);
    }
}

/* Half the kills come while the guest is playing as fast as it can. After
 * the others, all has to be exactly as it was. */
static void
test_kills (GameMaker make)
{
  g_autofree char *state = g_uuid_string_random ();
  Rng rng = { g_test_rand_int () };
  Child *host = child_start ("serve %s --players random,remote --seed 3 --state %s",
                             scenario_for (make), state);
  Invitation invitation = child_invitation (host, 0);
  g_autoptr (Screen) guest = screen_call (&invitation);

  memory = (Memory){ g_array_new (FALSE, FALSE, sizeof (Event)), 0, 0 };
  guest->inspect = check_nothing_is_lost;
  for (int kills = 0; kills < KILLS; kills++)
    {
      gboolean busy = kills % 2 == 0;
      int target = guest->asked + 1 + rng_below (&rng, 8);

      screen_play (guest, target - guest->asked, FALSE);
      WAIT_UNTIL (busy ? guest->asked == target : memory.asked == target && screen_decides (guest));
      g_usleep (rng_below (&rng, 3000));

      g_autofree char *before = screen_text (guest);
      /* A crash forgets what could be undone, so the host then passes where nothing else is left.
       */
      gboolean stays = !busy && !guest->frame->must_pass;

      child_free (host);
      host = serve_again (state, guest);
      WAIT_UNTIL (memory.asked == target && screen_decides (guest));

      g_autofree char *after = screen_text (guest);

      if (stays)
        g_assert_cmpstr (after, ==, before);
    }
  g_test_message ("%d requests, %d undone", guest->asked, memory.n_undos);
  screen_play (guest, 0, TRUE);
  g_free (child_succeeds (host));
  g_assert_cmpint (guest->n_refusals, ==, 0);
  child_free (host);
  guest->inspect = NULL;
  g_array_unref (memory.events);
}

/* Whatever the guest has asked, a host that has been killed gives the same cards and dice as one
 * that has not. */
static char *
play_seeded (GameMaker make, gboolean kills)
{
  g_autofree char *state = g_uuid_string_random ();
  Child *host =
      child_start ("serve %s --players random,remote --seed 3 --state %s --save %s.hexsave",
                   scenario_for (make), state, state);
  Invitation invitation = child_invitation (host, 0);
  g_autoptr (Screen) guest = screen_call (&invitation);
  g_autofree char *name = g_strconcat (state, ".hexsave", NULL);
  g_autoptr (GFile) save = home_file (name);

  /* What could be undone is forgotten in a crash, so each comes just after an undo's turn. */
  for (int i = 0; i < 6; i++)
    {
      screen_play_and_wait (guest, 4);
      if (!kills)
        continue;
      child_free (host);
      host = serve_again (state, guest);
    }
  screen_play (guest, 0, TRUE);
  g_free (child_succeeds (host));
  child_free (host);
  return read_text (save);
}

static void
test_same_game (GameMaker make)
{
  g_autofree char *whole = play_seeded (make, FALSE);
  g_autofree char *broken = play_seeded (make, TRUE);

  g_assert_cmpstr (broken, ==, whole);
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  add_test_for_each_system ("/crashes/nothing-seen-is-lost", test_kills);
  add_test_for_each_system ("/crashes/nothing-is-rolled-again", test_same_game);
  return g_test_run ();
}
