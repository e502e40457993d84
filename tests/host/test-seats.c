/* Who is shown what, and what each may ask. */
#include "conquest/lab.h"
#include "host/client.h"
#include "host/matches.h"
#include "support/private-home.h"

/* Each city has a soldier ready after that many turns, and nothing else needs its person. */
static Match *
start_building (int first, int second, const char *other_player)
{
  g_autoptr (Period) period = lab_period ("20 s c make");
  g_autoptr (Scenario) scenario = lab_scenario (period, "c0@0203 c1@1003");
  const World *world = scenario_world (scenario);

  for (int i = 0; i < (int) world->units->len; i++)
    if (world_unit (world, i)->type == CITY)
      {
        world_unit (world, i)->product = SOLDIER;
        world_unit (world, i)->turns_left = world_unit (world, i)->side == 0 ? first : second;
      }
  return match_new (scenario, (const char *[]){ "person", other_player }, 1, PACE_BATCH, NULL);
}

static SideId
viewer (const Client *client)
{
  return view_side (client->frame->view);
}

static int
turn (const Client *client)
{
  return view_status (client->frame->view).turn;
}

static void
take_seat (Client *client, SideId side)
{
  g_assert_cmpint (client->frame->curtain, ==, side);
  client_send (client, (Request){ .kind = REQUEST_TAKE_SEAT });
  client_catch_up (client);
  g_assert_cmpint (viewer (client), ==, side);
  g_assert_cmpint (client->frame->curtain, ==, SIDE_NONE);
  g_assert_false (client->frame->past);
}

static void
skip (Client *client)
{
  client_answer (client, (Request){ .kind = REQUEST_SKIP });
  g_assert_true (client_next_frame (client)->skipping);
}

static void
assert_refused (Client *client, Request request)
{
  client_send (client, request);
  g_assert_cmpint (client_next_notice_kind (client), ==, NOTICE_REFUSED);
  client_assert_quiet (client);
}

static void
test_onlooker (void)
{
  const Request watch_all = { REQUEST_WATCH, .side = SIDE_NONE };
  Client client;

  client_start (&client, start_building (9, 9, "recruit"), NULL);
  assert_refused (&client, watch_all);
  client_send (&client, (Request){ .kind = REQUEST_PAUSE });
  client_send (&client, (Request){ REQUEST_SET_PLAYER, 0, .text = (char *) "recruit" });
  client_send (&client, watch_all);
  client_catch_up (&client);
  g_assert_cmpint (viewer (&client), ==, SIDE_NONE);
  g_assert_nonnull (conquest_view (client.frame->view)->side_states[1]);

  client_send (&client, (Request){ REQUEST_SET_PLAYER, 0, .text = (char *) PLAYER_PERSON });
  g_assert_cmpint (client_next_frame (&client)->kept, ==, 0);
  g_assert_cmpint (viewer (&client), ==, 0);
  g_assert_null (conquest_view (client.frame->view)->side_states[1]);
  client_catch_up (&client);
  clients_stop (&client, 1);
}

static void
test_curtain (void)
{
  Client client;

  client_start (&client, start_building (9, 9, "person"), NULL);
  take_seat (&client, 0);
  assert_refused (&client, (Request){ REQUEST_WATCH, .side = 1 });
  client_act (&client, rules_pass (view_scenario (client.frame->view)));
  g_assert_cmpint (client.frame->curtain, ==, SIDE_NONE);
  client_go_on (&client);
  g_assert_cmpint (viewer (&client), ==, 0);
  take_seat (&client, 1);
  clients_stop (&client, 1);
}

/* The second person stays at the screen, and the first is called when its soldier is ready. */
static void
test_two_skip (void)
{
  Client client;

  client_start (&client, start_building (6, 9, "person"), NULL);
  take_seat (&client, 0);
  skip (&client);
  client_go_on (&client);
  take_seat (&client, 1);
  skip (&client);
  while (client_go_on (&client)->curtain == SIDE_NONE)
    g_assert_cmpint (viewer (&client), ==, 1);
  take_seat (&client, 0);
  g_assert_false (client.frame->skipping);
  g_assert_cmpint (conquest_view (client.frame->view)->side_state->serials[SOLDIER], ==, 1);
  g_assert_cmpint (turn (&client), ==, 6);

  /* Now the other is skipping, so the first keeps the seat from turn to turn. */
  while (turn (&client) < 9)
    {
      g_assert_cmpint (client.frame->curtain, ==, SIDE_NONE);
      client_act (&client, rules_pass (view_scenario (client.frame->view)));
      client_go_on (&client);
    }
  client_act (&client, rules_pass (view_scenario (client.frame->view)));
  client_go_on (&client);
  take_seat (&client, 1);
  clients_stop (&client, 1);
}

static void
test_stop_skipping (void)
{
  Client client;

  client_start (&client, start_building (9, 9, "recruit"), NULL);
  skip (&client);
  while (turn (&client) < 3 || !client.frame->passing)
    client_go_on (&client);
  g_assert_false (client_ask (&client, (Request){ .kind = REQUEST_STOP_SKIPPING })->passing);
  client_answer (&client, (Request){ .kind = REQUEST_SHOWN });
  client_assert_quiet (&client);
  g_assert_cmpint (turn (&client), ==, 3);
  clients_stop (&client, 1);
}

/* The enemy's soldier walks up to the city. */
static void
test_skipping_ends_at_news (void)
{
  g_autoptr (Period) period = lab_period ("");
  g_autoptr (Scenario) scenario = lab_scenario (period, "c0@0203 s1@0503");
  Client clients[2];

  clients_start (clients, (const SideMask[]){ 1, 2, 0 },
                 match_new (scenario, (const char *[]){ "person", "person" }, 1, PACE_BATCH, NULL),
                 NULL);
  skip (&clients[0]);
  for (int column = 4; column >= 3; column--)
    {
      g_autofree char *name = g_strdup_printf ("%02d03", column);
      HexId hex = grid_parse (&scenario->grid, name);

      while (view_status (clients[1].frame->view).side != 1)
        client_next_frame (&clients[1]);

      const Unit *soldier =
          side_state_top (conquest_view (clients[1].frame->view)->side_state, hex + 1);

      client_act (&clients[1], action_from_command (command_step (soldier->id, hex)));
      client_act (&clients[1], rules_pass (scenario));
      client_catch_up (&clients[0]);
      g_assert_cmpint (clients[0].frame->skipping, ==, column > 3);
      client_answer (&clients[0], (Request){ .kind = REQUEST_SHOWN });
    }
  client_assert_quiet (&clients[0]);
  clients_stop (clients, 2);
}

static void
test_one_seat (void)
{
  g_autofree char *uri = g_strconcat ("file://", g_get_home_dir (), "/secrets.hexsave", NULL);
  g_autofree char *name = g_strdup ("recruit");
  Client clients[2];
  Client *waiting = &clients[1];

  clients_start (clients, (const SideMask[]){ 1, 2, 0 }, start_building (9, 9, "person"), NULL);
  g_assert_cmpint (viewer (waiting), ==, 1);
  g_assert_cmpint (waiting->frame->curtain, ==, SIDE_NONE);

  Action pass = rules_pass (view_scenario (waiting->frame->view));

  assert_refused (waiting, (Request){ REQUEST_WATCH, .side = 0 });
  assert_refused (waiting, (Request){ REQUEST_SAVE, .text = uri });
  assert_refused (waiting, (Request){ REQUEST_SET_PLAYER, .side = 0, .text = name });
  assert_refused (waiting, (Request){ .kind = REQUEST_BRANCH });
  assert_refused (waiting, (Request){ REQUEST_ACT, 1, waiting->frame->revision, .action = pass });
  assert_refused (waiting,
                  (Request){ REQUEST_UNDO, .side = 1, .revision = waiting->frame->revision });
  client_send (waiting, (Request){ REQUEST_ACT, 0, clients[0].frame->revision, .action = pass });
  client_assert_quiet (waiting);
  client_assert_quiet (&clients[0]);
  clients_stop (clients, 2);
}

/* The person never says that a frame has been shown. */
static void
test_computer_does_not_wait_for_one_seat (void)
{
  Client client;

  clients_start (&client, (const SideMask[]){ 1, 0 }, start_building (9, 9, "recruit"), NULL);
  client_act (&client, rules_pass (view_scenario (client.frame->view)));
  while (turn (&client) < 2)
    client_next_frame (&client);
  g_assert_cmpint (view_status (client.frame->view).side, ==, 0);
  clients_stop (&client, 1);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/seats/a-curtain-comes-between-people", test_curtain);
  g_test_add_func ("/seats/change-only-when-a-skipping-person-is-needed", test_two_skip);
  g_test_add_func ("/seats/skipping-can-be-stopped", test_stop_skipping);
  g_test_add_func ("/seats/skipping-ends-at-the-sight-of-an-enemy", test_skipping_ends_at_news);
  g_test_add_func ("/seats/one-seat-can-ask-only-for-itself", test_one_seat);
  g_test_add_func ("/seats/the-computer-does-not-wait-for-one-seat",
                   test_computer_does_not_wait_for_one_seat);
  g_test_add_func ("/seats/everything-shows-only-while-nobody-plays", test_onlooker);
  return g_test_run ();
}
