/* What a side keeps count of, and what allies share. */
#include "conquest/lab.h"
#include "systems/conquest/rules/standings.h"

#define SURE_HITS "100 s s hit 1 s s damage 3 s hp false counterattack "

static const SeenUnit *
seen_by (const Conquest *game, const Lab *lab, SideId side, const char *hex)
{
  return side_state_seen_unit (conquest_side_state (game, side), lab_hex (lab, hex));
}

static int
damage_known (const Lab *lab, SideId side, const char *hex)
{
  const SeenUnit *unit = seen_by (lab->game, lab, side, hex);

  g_assert_nonnull (unit);
  return unit->damage;
}

static Conquest *
replay (const Lab *lab)
{
  Conquest *past = conquest_new (lab->scenario, 1);

  for (guint i = 0; i < lab->reports->len; i++)
    g_assert_true (conquest_recall (past, &g_array_index (lab->reports, Report, i)));
  return past;
}

static void
set_stances (Lab *lab, Stance stance)
{
  lab_do (lab, command_stance (1, stance));
  lab_play (lab, "E");
  lab_do (lab, command_stance (0, stance));
}

static void
test_damage_is_the_strikers_secret (void)
{
  g_autoptr (Lab) lab = lab_new (SURE_HITS "4 s hp", "s0@0203 s1@0303/3 s2@0403");

  g_assert_cmpint (damage_known (lab, 0, "0303"), ==, 0);
  lab_play (lab, "0203>0303");
  g_assert_cmpint (damage_known (lab, 0, "0303"), ==, 1);
  g_assert_cmpint (damage_known (lab, 2, "0303"), ==, 0);
  g_assert_cmpint (odds_against (conquest_side_state (lab->game, 0), lab_unit (lab, "0203"),
                                 seen_by (lab->game, lab, 0, "0303"))
                       .hp_left,
                   ==, 3);
}

static void
test_damage_follows (void)
{
  g_autoptr (Lab) lab = lab_new (SURE_HITS "2 s see-range", "s0@0203 s1@0303");

  lab_play (lab, "0203>0303 E 0303>0403");
  g_assert_cmpint (damage_known (lab, 0, "0403"), ==, 1);

  g_autoptr (Conquest) loaded = assert_reloads (lab->game);
  g_autoptr (Conquest) past = replay (lab);

  g_assert_cmpint (seen_by (loaded, lab, 0, "0403")->damage, ==, 1);
  g_assert_cmpint (seen_by (past, lab, 0, "0403")->damage, ==, 1);
  lab_play (lab, "0403>0503 E E 0503>0403");
  g_assert_cmpint (damage_known (lab, 0, "0403"), ==, 0);
}

static void
test_repair (void)
{
  g_autoptr (Lab) lab = lab_new (SURE_HITS "1 s s repair", "s0@0303 s1@0403");

  lab_play (lab, "0303>0403 0303>0403 T");
  g_assert_cmpint (damage_known (lab, 0, "0403"), ==, 1);
  lab_play (lab, "0303>0203 T");
  g_assert_cmpint (lab_unit (lab, "0403")->hp, ==, 3);
  g_assert_cmpint (damage_known (lab, 0, "0403"), ==, 1);
  lab_play (lab, "0203>0303");
  g_assert_cmpint (damage_known (lab, 0, "0403"), ==, 0);
}

static void
test_tallies (void)
{
  g_autoptr (Lab) lab = lab_new ("100 b s hit 1 b s damage 100 c s capture 1 p c make",
                                 "s0@0304 b1@0305 s1@0305 s0@0802 c1@0902 p0@1002");

  lab_play (lab, "0304>0305 0802>0902 1002! 0902+p T");

  g_autoptr (Conquest) loaded = assert_reloads (lab->game);
  g_autoptr (Conquest) past = replay (lab);
  const Conquest *games[] = { lab->game, loaded, past };
  const UnitTally expected[] = {
    { { [TALLY_BUILT][PLANE] = 1, [TALLY_KILLED][BOAT] = 1, [TALLY_CAPTURED][CITY] = 1 } },
    { { [TALLY_LOST] = { [SOLDIER] = 1, [BOAT] = 1, [CITY] = 1 } } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    for (SideId side = 0; side < 2; side++)
      g_assert_cmpmem (&conquest_side_state (games[i], side)->tally, sizeof (UnitTally),
                       &expected[side], sizeof (UnitTally));
}

static void
test_standings (void)
{
  g_autoptr (Lab) lab = lab_new ("5 c territory", "s0@0203 c1@0303 s1@0303 c1@0903");
  Standing theirs = standings_of (lab_view (lab, 0), 1);

  g_assert_false (theirs.exact);
  g_assert_cmpint (theirs.places, ==, 1);
  g_assert_cmpint (theirs.forces, ==, 0);
  g_assert_cmpint (theirs.territory, ==, 5);
  theirs = standings_of (lab_view (lab, SIDE_NONE), 1);
  g_assert_true (theirs.exact);
  g_assert_cmpint (theirs.counts[CITY], ==, 2);
  g_assert_cmpint (theirs.forces, ==, 1);
}

static void
test_allies_share (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0203 s1@0703 s2@0803 s2@0503 s2@1003");
  const HexId beyond = lab_hex (lab, "0603");

  g_assert_cmpint (lab_view (lab, 0)->side_state->terrain[beyond], ==, TERRAIN_UNKNOWN);
  set_stances (lab, STANCE_ALLY);
  g_assert_cmpint (lab_view (lab, 0)->side_state->terrain[beyond], ==, lab->game->terrain[beyond]);
  g_assert_cmpint (seen_by (lab->game, lab, 0, "0803")->sighting.contact, ==, CONTACT_SEEN);
  g_assert_null (seen_by (lab->game, lab, 0, "0503"));

  g_autofree guint8 *watched = conquest_view_watched (lab_view (lab, 0));

  g_assert_true (watched[beyond]);
  lab_play (lab, "0703>0603");
  g_assert_cmpint (seen_by (lab->game, lab, 0, "0503")->sighting.contact, ==, CONTACT_SEEN);
  g_assert_cmpint (seen_by (lab->game, lab, 0, "0803")->sighting.contact, ==, CONTACT_REMEMBERED);
  g_assert_null (seen_by (lab->game, lab, 0, "1003"));
  assert_sound (lab->game);

  g_autoptr (Conquest) past = replay (lab);

  g_assert_nonnull (seen_by (past, lab, 0, "0503"));
}

static void
test_sharing_ends (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0203 s1@0703 s2@0803 s2@0503");

  set_stances (lab, STANCE_ALLY);
  lab_do (lab, command_stance (0, STANCE_PEACE));
  g_assert_cmpint (seen_by (lab->game, lab, 0, "0803")->sighting.contact, ==, CONTACT_REMEMBERED);
  lab_play (lab, "0703>0603");
  g_assert_null (seen_by (lab->game, lab, 0, "0503"));
}

static void
test_allies_from_the_start (void)
{
  g_autoptr (Period) period = lab_period ("");
  Scenario *scenario = lab_scenario (period, "s0@0203 s1@0703 s2@0803");

  scenario_world (scenario)->stances.of[0][1] = scenario_world (scenario)->stances.of[1][0] =
      STANCE_ALLY;

  g_autoptr (Lab) lab = lab_start (scenario, 1);

  g_assert_nonnull (seen_by (lab->game, lab, 0, "0803"));
  g_assert_null (seen_by (lab->game, lab, 2, "0203"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/damage/only-the-striker-knows-and-only-its-own",
                   test_damage_is_the_strikers_secret);
  g_test_add_func ("/damage/follows-a-unit-until-it-is-out-of-sight", test_damage_follows);
  g_test_add_func ("/damage/repairs-show-only-in-sight", test_repair);
  g_test_add_func ("/tally/counts-what-was-told-and-survives-saves-and-replays", test_tallies);
  g_test_add_func ("/standings/count-only-what-is-known", test_standings);
  g_test_add_func ("/allies/share-terrain-and-sightings", test_allies_share);
  g_test_add_func ("/allies/stop-sharing-when-they-part", test_sharing_ends);
  g_test_add_func ("/allies/share-from-the-start", test_allies_from_the_start);
  return g_test_run ();
}
