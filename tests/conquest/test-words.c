/* Every word that affects play. Each case is run with and without its word, and must differ so. */
#include "conquest/lab.h"
#include "core/scenario/text.h"
#include "systems/conquest/scenario/words.h"

#define GONE (-9)

typedef struct
{
  const char *use;     /* ends with the word */
  const char *setting; /* the words that it needs */
  const char *units;
  const char *script;
  const char *probe;
  int without;
  int with;
} Case;

#define DUEL "s0@0202 s1@0302"
#define HITS "100 u* u* hit 1 u* u* damage 5 u* hp "
#define EVEN "50 u* u* hit 1 u* u* damage 5 u* hp "
#define TAKES "100 c s capture "
#define FED "9 f u* storage "
#define LINE FED "0 f s stockpile "
#define WORKS "2 [ s p ] c make "
#define KILL_FIRST "s0@0102 p1@0202 s1@0302"
#define SKILLED EVEN "100 p s hit 5 p s damage 0 u* p hit 1 s max-quality "
#define DOMAINS "\"l\" \"low\" \"\" dtype \"h\" \"high\" \"\" dtype "
#define RING "c1@0302 s0@0202 s0@0402 s0@0201 s0@0301 s0@0203 s0@0303"

/* clang-format off */
static const Case cases[] = {
  { "100 spy-chance", "100 spy-quality", "s1@0802", "", "sees 0802", FALSE, TRUE },
  { "0 spy-quality", "100 spy-chance 100 spy-quality", "s1@0802", "", "sees 0802", TRUE, FALSE },
  { "10000 c revolt", "true c neutral", "c0@0202", "", "side 0202", 0, SIDE_NONE },
  { "10000 c surrender", TAKES, "s0@0202 c1@0302", "", "side 0302", 1, 0 },
  { "10000 c siege", TAKES, RING, "", "side 0302", 1, 0 },
  { "10000 land s attrition", "5 s hp", "s0@0202", "", "hp 0202", 5, 4 },
  { "3 s attrition-damage", "5 s hp 10000 land s attrition", "s0@0202", "", "hp 0202", 4, 2 },
  { "\"rusts\" s attrition-message", "5 s hp 10000 land s attrition", "s0@0202", "", "says rusts", FALSE, TRUE },
  { "10000 land s disaster", "", "s0@0202", "", "hp 0202", 1, GONE },
  { "10000 land s accident", "", "s0@0202", "", "hp 0202", 1, GONE },
  { "\"falls\" s disaster-message", "10000 land s disaster", "s0@0202", "", "says falls", FALSE, TRUE },
  { "\"falls\" s accident-message", "10000 land s disaster", "s0@0202", "", "says falls", FALSE, TRUE },

  { "2 s c make", "", "c0@0202", "0202+s T T", "cargo 0202", 0, 1 },
  { "true c maker", WORKS, "c0@0202", "0202+s T T T T", "cargo 0202", 1, 2 },
  { "true s occupant-produce", "1 p s make", "c0@0202 s0@0202", "0202.1+p T", "cargo 0202", 1, 2 },
  { "150 s startup", WORKS, "c0@0202", "0202+s", "work 0202", 2, 5 },
  { "100 s research", WORKS "50 s startup", "c0@0202", "0202+s", "work 0202", 3, 6 },
  { "100 p s research-contrib", WORKS "300 s research", "c0@0202 p0@0302", "0202+s", "work 0202", 8, 6 },
  { "5 f s to-make", WORKS FED, "c0@0202", "0202+s T T", "food 0202", 9, 4 },
  { "1 s c repair", "5 s hp", "c0@0202 s0@0202/1", "", "hp 0202.1", 1, 2 },
  { "3 repair-scale", "5 s hp 1 s s repair", "s0@0202/1", "", "hp 0202", 2, 4 },
  { "2 hill s terraform", "", "s0@0202", "0202~^ T T", "terrain 0202", 1, 2 },

  { "4 f s produce", LINE "100 t* s productivity", "s0@0202", "", "food 0202", 0, 4 },
  { "50 land s productivity", LINE "4 f s produce", "s0@0202", "", "food 0202", 0, 2 },
  { "3 f s storage", "100 t* s productivity 8 f s produce", "s0@0202", "", "food 0202", 0, 3 },
  { "2 f s consume", FED, "s0@0202", "T", "food 0202", 9, 7 },
  { "false s consume-as-occupant", FED "2 f s consume", "c0@0202 s0@0202", "T", "food 0202.1", 7, 9 },
  { "2 f s in-length", LINE "20 f c storage 2 f c out-length", "c0@0202 s0@0402", "", "food 0402", 0, 9 },
  { "2 f c out-length", LINE "20 f c storage 2 f s in-length", "c0@0202 s0@0402", "", "food 0402", 0, 9 },
  { "100 s survival", LINE "1 f s consume", "s0@0202", "T", "hp 0202", GONE, 1 },
  { "\"faints\" s starve-message", LINE "1 f s consume", "s0@0202", "T", "says faints", FALSE, TRUE },

  { "3 s speed", "", "s0@0202", "0202>0302", "moves 0302", 1, 2 },
  { "2 hill p moves", "", "p0@0302", "0302>0402", "moves 0402", 3, 1 },
  { "10000 sea b random-move", "", "b0@0306", "0306>0406", "astray", FALSE, TRUE },
  { "false s free-move", "2 hill s moves", "s0@0302", "0302>0402", "hp 0402", 1, GONE },
  { "false c s free-move", "2 c s enter-time", "s0@0202 c0@0302", "0202>0302", "cargo 0302", 1, 0 },
  { "false c s free-transfer", "2 c s leave-time", "c0@0202 s0@0202", "0202.1>0302", "cargo 0202", 0, 1 },
  { "2 f s to-move", FED, "s0@0202", "0202>0302", "food 0302", 9, 7 },
  { "true leave-map", "", "s0@0201", "0201>0200", "hp 0201", 1, GONE },
  { "1 p b capacity", "", "p0@0205 b0@0305", "0205>0305", "cargo 0305", 0, 1 },
  { "3 c hold-volume", "2 s volume", "s0@0202 c0@0302 s0@0302", "0202>0302", "cargo 0302", 2, 1 },
  { "2 s volume", "3 c hold-volume", "s0@0202 c0@0302 s0@0302", "0202>0302", "cargo 0302", 2, 1 },
  { "2 c p enter-time", "", "p0@0202 c0@0302", "0202>0302", "moves 0302.1", 3, 1 },
  { "2 c p leave-time", "", "c0@0202 p0@0202", "0202.1>0302", "moves 0302", 3, 1 },
  { "75 s b alter-mobility", "8 b speed", "b0@0205 s0@0205 s0@0205", "", "moves 0205", 8, 4 },

  { "true all-seen", "", "s1@0802", "", "sees 0802", FALSE, TRUE },
  { "3 s see-range", "", "s0@0202 s1@0502", "", "sees 0502", FALSE, TRUE },
  { "3 c s see-range-in-transport", "", "c0@0202 s0@0202 s1@0502", "", "sees 0502", FALSE, TRUE },
  { "0 s see-best", "", DUEL, "", "sees 0302", TRUE, FALSE },
  { "0 s see-worst", "3 s see-range", "s0@0202 s1@0502", "", "sees 0502", TRUE, FALSE },
  { "0 s visibility", "", DUEL, "", "sees 0302", TRUE, FALSE },
  { "100 hill s conceal", "", "s0@0302 s1@0402", "", "sees 0402", TRUE, FALSE },
  { "true c always-seen", "", "s0@0302 c1@0402", "0302>0202", "sees 0402", FALSE, TRUE },
  { "true high p is-in", DOMAINS "false high s can-see", "s0@0202 p1@0302", "", "sees 0302", TRUE, FALSE },
  { "false high s can-see", DOMAINS "true high p is-in", "s0@0202 p1@0302", "", "sees 0302", TRUE, FALSE },

  { "3 s hp", "100 s s hit 1 s s damage", DUEL, "0202>0302", "hp 0302", GONE, 2 },
  { "3 p crippled", "5 p hp", "p0@0202/2", "", "moves 0202", 4, 2 },
  { "100 s s hit", "1 s s damage 5 s hp", DUEL, "0202>0302", "hp 0302", 5, 4 },
  { "40 hill s defense", EVEN, "s0@0302 s1@0402", "", "hit 0302 0402", 50, 30 },
  { "-20 neutrality", EVEN, "s0@0202 s-@0302", "", "counter 0202 0302", 50, 30 },
  { "3 s s damage", HITS, DUEL, "0202>0302", "hp 0302", 4, 2 },
  { "1 nuke-hit", HITS "hill t* nuked", DUEL, "0202>0302", "terrain 0302", 1, 2 },
  { "hill land nuked", HITS "1 nuke-hit", DUEL, "0202>0302", "terrain 0302", 1, 2 },
  { "1 s area-radius", HITS, DUEL " s1@0402", "0202>0302", "hp 0402", 5, 4 },
  { "true s self-destruct", HITS, DUEL, "0202>0302", "hp 0202", 4, GONE },
  { "false counterattack", HITS, DUEL, "0202>0302", "hp 0202", 4, 5 },
  { "false p can-counter", HITS, "s0@0202 p1@0302", "0202>0302", "hp 0202", 4, 5 },
  { "false s counterable", HITS, "s0@0202 p1@0302", "0202>0302", "hp 0202", 4, 5 },
  { "100 c s capture", HITS, "s0@0202 c1@0302", "0202>0302", "side 0302", 1, 0 },
  { "true s c bridge", TAKES, "s0@0204 c1@0205", "0204>0205", "side 0205", 1, 0 },
  { "true c s bridge", TAKES, "s0@0204 c1@0205", "0204>0205", "side 0205", 1, 0 },
  { "true p changes-side", TAKES, "s0@0202 c1@0302 p1@0302", "0202>0302", "cargo 0302", 1, 2 },
  { "false capturemoves", "100 p s capture", "s0@0202 p1@0302", "0202>0302", "moves 0302", 4, 0 },
  { "2 c s guard", TAKES "5 s hp", "s0@0202 c1@0302", "0202>0302", "hp 0302.1", 5, 3 },
  { "100 p retreat", HITS "false counterattack", "s0@0202 p1@0302", "0202>0302 0202>0302", "retreats", FALSE, TRUE },
  { "2 f s hits-with", HITS FED "1 f s hit-by", DUEL, "0202>0302", "food 0202", 9, 7 },
  { "1 f s hit-by", HITS LINE "2 f s hits-with", DUEL, "0202>0302", "hp 0302", 4, 5 },
  { "100 s c protect", HITS, "s0@0202 c1@0302 s1@0302", "0202>0302", "hp 0302.1", 4, 5 },
  { "40 c s protect", EVEN, "s0@0202 c1@0302 s1@0302", "", "hit 0202 0302", 50, 30 },
  { "2 p combat-time", HITS, "p0@0202 s1@0302", "0202>0302", "moves 0202", 3, 1 },
  { "\"fells\" s destroy-message", HITS "1 s hp", DUEL, "0202>0302", "says fells", FALSE, TRUE },

  { "7 c territory", "", "c0@0202", "", "territory", 0, 7 },
  { "2 s max-quality", "100 p s hit 1 p s damage", KILL_FIRST, "0102>0202", "quality 0202", 0, 1 },
  { "15 s veteran", SKILLED, KILL_FIRST, "0102>0202", "hit 0202 0302", 50, 65 },
  { "40 s skill-effect", SKILLED, KILL_FIRST, "0102>0202", "hit 0202 0302", 50, 70 },
  { "40 s discipline-effect", SKILLED, KILL_FIRST, "0102>0202", "hit 0302 0202", 50, 30 },
  { "2 s max-morale", HITS, DUEL, "0202>0302", "hit 0302 0202", 100, 50 },
  { "0 s control", HITS, DUEL, "", "hp 0302", 5, 3 },
  { "true s can-disband", "", "s0@0202", "0202!", "hp 0202", 1, GONE },
  { "50 efficiency", "9 f c storage 0 f c stockpile 6 f s to-make true s can-disband", "c0@0202 s0@0202", "0202.1!", "food 0202", 0, 3 },
  { "true c neutral", "10000 c revolt", "c0@0202", "", "hp 0202", GONE, 1 },
};
/* clang-format on */

static gboolean
says (const Lab *lab, const char *phrase)
{
  for (guint i = 0; i < lab->reports->len; i++)
    if (g_strcmp0 (
            report_phrase (&g_array_index (lab->reports, Report, i), lab->game->tables->period),
            phrase) == 0)
      return TRUE;
  return FALSE;
}

static int
probe_unit (const Lab *lab, const Unit *unit, char **words)
{
  const Conquest *game = lab->game;
  const SideState *side_state = conquest_owner (game, unit->id);
  const Unit *other = words[2] != NULL ? lab_unit (lab, words[2]) : unit;
  int cargo = 0;

  CARGO_FOREACH (occupant, side_state, unit)
    cargo++;

  const struct
  {
    const char *name;
    int value;
  } facts[] = {
    { "hp", unit->hp },
    { "side", unit_side (unit->id) },
    { "cargo", cargo },
    { "moves", unit->moves },
    { "food", unit->supplies[0] },
    { "work", unit->work_left },
    { "quality", unit->quality },
    { "hit",
      chance_to_hit (conquest_owner (game, other->id), unit, other, game->terrain[other->hex]) },
    { "counter", chance_to_counter (side_state, conquest_owner (game, other->id), unit, other,
                                    game->terrain[unit->hex]) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (facts); i++)
    if (g_str_equal (facts[i].name, words[0]))
      return facts[i].value;
  g_assert_not_reached ();
}

static int
probe (const Lab *lab, char **words)
{
  const SideState *side_state = conquest_side_state (lab->game, 0);

  if (g_str_equal (words[0], "territory"))
    return side_state_territory (side_state);
  if (g_str_equal (words[0], "astray"))
    return lab_count (lab, REPORT_MOVE, CAUSE_ASTRAY) + lab_count (lab, REPORT_LOST, CAUSE_ASTRAY) >
           0;
  if (g_str_equal (words[0], "retreats"))
    return lab_count (lab, REPORT_MOVE, CAUSE_RETREAT) > 0;
  if (g_str_equal (words[0], "says"))
    return says (lab, words[1]);
  if (g_str_equal (words[0], "terrain"))
    return lab->game->terrain[lab_hex (lab, words[1])];
  if (g_str_equal (words[0], "sees"))
    {
      const SeenUnit *seen_unit = side_state_seen_unit (side_state, lab_hex (lab, words[1]));

      return seen_unit != NULL && (seen_unit->sighting.contact == CONTACT_SEEN ||
                                   lab_count (lab, REPORT_SPIES, CAUSE_NONE) > 0);
    }
  return lab_unit (lab, words[1]) != NULL ? probe_unit (lab, lab_unit (lab, words[1]), words)
                                          : GONE;
}

static int
run_case (const Case *test, const char *use)
{
  g_autofree char *words = g_strjoin (" ", test->setting, use, NULL);
  g_autoptr (Lab) lab = lab_new (words, test->units);
  g_auto (GStrv) question = text_split (test->probe);

  lab_play (lab, test->script);
  return probe (lab, question);
}

static void
test_word (gconstpointer data)
{
  const Case *test = data;

  g_assert_cmpint (test->without, !=, test->with);
  g_assert_cmpint (run_case (test, ""), ==, test->without);
  g_assert_cmpint (run_case (test, test->use), ==, test->with);
}

static const char *
word_of (const Case *test)
{
  return strrchr (test->use, ' ') + 1;
}

/* test-worlds.c does the same for the words that make a world. */
static void
test_every_word_has_a_case (void)
{
  static const char *const elsewhere[] = { "The language", "Making a world",
                                           "Kept, with no effect on play", NULL };
  gboolean wanted = FALSE;

  for (const Word *word = period_words; word->name != NULL; word++)
    {
      gboolean found = word->kind == WORD_TOPIC;

      if (word->kind == WORD_TOPIC)
        wanted = !g_strv_contains (elsewhere, word->name);
      for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
        found |= g_str_equal (word_of (&cases[i]), word->name);
      if (wanted && !found)
        g_test_fail_printf ("No case for %s", word->name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strdup_printf ("/conquest/words/%u-%s", i, word_of (&cases[i]));

      g_test_add_data_func (path, &cases[i], test_word);
    }
  g_test_add_func ("/conquest/words/every-word-has-a-case", test_every_word_has_a_case);
  return g_test_run ();
}
