#include "conquest/lab.h"
#include "systems/conquest/rules/state-xml.h"

#include "core/scenario/text.h"
#include "systems/conquest/scenario/stacks.h"
#include "systems/conquest/xconq/language.h"

#define WIDTH 24
#define HEIGHT 9

static const char basics[] =
    "\"s\" \"soldier\" \"\" utype \"b\" \"boat\" \"\" utype \"p\" \"plane\" \"\" utype "
    "\"c\" \"city\" \"\" utype \"k\" \"keep\" \"\" utype \"f\" \"food\" \"\" rtype \"a\" \"arrows\" \"\" rtype "
    "\".\" \"sea\" \"\" ttype \"+\" \"land\" \"\" ttype \"^\" \"hill\" \"\" ttype "
    "[ 2 2 4 ] [ s b p ] speed 0 [ land hill ] s moves 0 sea b moves 0 t* p moves "
    "2 s b capacity 2 [ s b p ] c capacity 0 spy-chance ";

void
assert_no_errors (const Problems *problems)
{
  g_autoptr (GError) error = NULL;

  problems_check (problems, &error);
  g_assert_no_error (error);
}

Period *
period_from_text (const char *text, Problems *problems)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (Source) source = source_new (bytes, "test.per", problems);
  g_autoptr (Interpreter) interpreter = interpreter_new ();

  return interpreter_run (interpreter, source) ? period_ref (interpreter_period (interpreter))
                                               : NULL;
}

Period *
lab_period (const char *words)
{
  g_autoptr (Problems) problems = problems_new ("");
  g_autofree char *text = g_strconcat (basics, words, " end", NULL);
  Period *period = period_from_text (text, problems);

  if (problems->items->len > 0)
    g_error ("%s: %s", words, g_array_index (problems->items, Problem, 0).message);
  return period;
}

static void
add_unit (Scenario *scenario, Stacks *stacks, const char *word)
{
  g_autofree char *name = g_strndup (word + 3, 4);
  Placement unit =
      placement_make (period_find_letter (scenario_world (scenario)->period, AXIS_UNIT, word[0]),
                      grid_parse (&scenario->grid, name));

  unit.side = unit.origin = g_ascii_digit_value (word[1]);
  unit.carrier = stacks_find_room (stacks, unit.hex, unit.type);
  unit.hp = word[7] == '/' ? g_ascii_digit_value (word[8]) : 0;
  g_array_append_val (scenario_world (scenario)->units, unit);
  stacks_add (stacks, (int) scenario_world (scenario)->units->len - 1);
}

Scenario *
lab_scenario (const Period *period, const char *units)
{
  Scenario *scenario = world_scenario_new ();
  g_auto (GStrv) words = text_split (units);
  int n_sides = 2;
  Rng rng = { 0 };

  setup_use_period (scenario, period);
  scenario->grid = world_grid (WIDTH, HEIGHT);
  scenario->terrain = g_new (guint8, (gsize) WIDTH * HEIGHT);
  for (HexId hex = 0; hex < WIDTH * HEIGHT; hex++)
    scenario->terrain[hex] =
        period_find_letter (period, AXIS_TERRAIN, hex / WIDTH >= 5 ? '.' : '+');
  scenario->terrain[2 * WIDTH + 4] =
      MAX (period_find_letter (period, AXIS_TERRAIN, '^'), scenario->terrain[0]);

  g_autoptr (Stacks) stacks = stacks_new (scenario);

  for (int i = 0; words[i] != NULL; i++)
    {
      add_unit (scenario, stacks, words[i]);
      n_sides = MAX (n_sides, g_ascii_digit_value (words[i][1]) + 1);
    }
  setup_fill_sides (scenario, n_sides, &rng);
  for (SideId side = 0; side < n_sides && period_find_letter (period, AXIS_UNIT, 'k') != TYPE_NONE;
       side++)
    {
      g_autofree char *keep = g_strdup_printf ("k%d@%02d01", side, (14 + 2 * side) % WIDTH);

      add_unit (scenario, stacks, keep);
    }
  return scenario;
}

Lab *
lab_start (Scenario *scenario, guint64 seed)
{
  g_autoptr (Problems) problems = problems_new ("lab");
  Lab *lab = g_new0 (Lab, 1);

  conquest_validate (scenario, problems);
  assert_no_errors (problems);
  lab->scenario = scenario;
  lab->game = conquest_new (scenario, seed);
  lab->reports = g_array_new (FALSE, FALSE, sizeof (Report));
  conquest_start (lab->game, lab->reports);
  return lab;
}

Lab *
lab_new (const char *words, const char *units)
{
  g_autoptr (Period) period = lab_period (words);

  return lab_start (lab_scenario (period, units), 1);
}

void
lab_free (Lab *lab)
{
  assert_sound (lab->game);
  view_unref (lab->view);
  conquest_free (lab->game);
  scenario_unref (lab->scenario);
  g_array_unref (lab->reports);
  g_free (lab);
}

HexId
lab_hex (const Lab *lab, const char *name)
{
  g_autofree char *digits = g_strndup (name, 4);
  HexId hex = grid_parse (&lab->scenario->grid, digits);

  g_assert_cmpint (hex, !=, HEX_NONE);
  return hex;
}

Unit *
lab_unit (const Lab *lab, const char *place)
{
  Unit *top = conquest_unit (lab->game, lab->game->tops[lab_hex (lab, place)]);
  Unit *unit = top;

  for (int i = place[4] == '.' ? g_ascii_digit_value (place[5]) : 0; i > 0 && unit != NULL; i--)
    unit = side_state_walk (conquest_owner (lab->game, top->id), top, unit);
  return unit;
}

const ConquestView *
lab_view (Lab *lab, SideId side)
{
  view_unref (lab->view);
  lab->view = conquest_observe (lab->game, side);
  return conquest_view (lab->view);
}

gboolean
lab_try (Lab *lab, Command command)
{
  return conquest_apply (lab->game, lab->game->public_state.side, command, lab->reports, NULL);
}

void
lab_do (Lab *lab, Command command)
{
  g_autoptr (GError) error = NULL;

  conquest_apply (lab->game, lab->game->public_state.side, command, lab->reports, &error);
  g_assert_no_error (error);
}

static void
play_word (Lab *lab, const char *word)
{
  const Period *period = scenario_world (lab->scenario)->period;
  const Unit *unit = lab_unit (lab, word);
  const char *verb = word + strcspn (word, ">+~!");
  Command command = command_make (*verb == '!' ? COMMAND_DISBAND : COMMAND_TERRAFORM,
                                  unit != NULL ? unit->id : UNIT_NONE);

  if (*verb == '>')
    command = command_step (command.unit, lab_hex (lab, verb + 1));
  else if (*verb == '+')
    command = command_build (command.unit, period_find_letter (period, AXIS_UNIT, verb[1]));
  else if (*verb == '~')
    command.type = period_find_letter (period, AXIS_TERRAIN, verb[1]);
  lab_try (lab, command);
}

void
lab_play (Lab *lab, const char *script)
{
  g_auto (GStrv) words = text_split (script);
  const PublicState *public_state = &lab->game->public_state;

  for (int i = 0; words[i] != NULL; i++)
    {
      int turn = public_state->turn;

      if (g_ascii_isdigit (words[i][0]))
        play_word (lab, words[i]);
      else
        do
          lab_do (lab, command_make (COMMAND_END_TURN, UNIT_NONE));
        while (words[i][0] == 'T' && public_state->turn == turn && public_state->side != SIDE_NONE);
    }
}

void
lab_order (Lab *lab, const char *place, OrderKind kind, const char *to)
{
  gboolean about_unit = kind == ORDER_FOLLOW || kind == ORDER_JOIN;

  lab_do (lab,
          command_order (lab_unit (lab, place)->id, kind, to != NULL ? lab_hex (lab, to) : HEX_NONE,
                         about_unit && to != NULL ? lab_unit (lab, to)->id : UNIT_NONE));
}

int
lab_count (const Lab *lab, ReportKind kind, Cause cause)
{
  int count = 0;

  for (guint i = 0; i < lab->reports->len; i++)
    count += g_array_index (lab->reports, Report, i).kind == kind &&
             g_array_index (lab->reports, Report, i).cause == cause;
  return count;
}

GBytes *
state_bytes (const Conquest *game)
{
  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "state");
  conquest_write (game, writer);
  return xml_writer_finish (writer);
}

static void
assert_sound_unit (const Conquest *game, const SideState *side_state, const Unit *unit)
{
  const Period *period = game->tables->period;
  const Unit *carrier = side_state_unit (side_state, unit->carrier);
  int alike = 0;

  g_assert_true (world_tables_is_inside (game->tables, unit->hex));
  g_assert_true (unit->hp >= 1 && unit->hp <= period->hp[unit->type]);
  g_assert_true (unit->moves >= 0 && unit->quality <= period->max_quality[unit->type]);
  g_assert_true (unit->order.target == UNIT_NONE ||
                 side_state_unit (side_state, unit->order.target) != NULL);
  for (int resource = 0; resource < game->tables->n_resources; resource++)
    g_assert_true (unit->supplies[resource] >= 0 &&
                   unit->supplies[resource] <= period->storage[resource][unit->type]);
  if (carrier == NULL)
    {
      g_assert_true (unit->carrier == UNIT_NONE && game->tops[unit->hex] == unit->id &&
                     side_state_top (side_state, unit->hex) == unit);
      return;
    }
  CARGO_FOREACH (occupant, side_state, carrier)
    alike += occupant->type == unit->type;
  g_assert_true (carrier->hex == unit->hex && alike >= 1 &&
                 alike <= period->capacity[unit->type][carrier->type]);
}

static void
assert_sound_side_state (const Conquest *game, const SideState *side_state)
{
  int reached = 0;

  UNIT_FOREACH (id, side_state)
    {
      const Unit *top = side_state_get (side_state, id);

      assert_sound_unit (game, side_state, top);
      for (const Unit *unit = top; top->carrier == UNIT_NONE && unit != NULL;
           unit = side_state_walk (side_state, top, unit))
        reached++;
    }
  g_assert_cmpint (reached, ==, side_state->n_units);
  for (guint i = 0; i < side_state->seen_units->len; i++)
    {
      const SeenUnit *seen_unit = &g_array_index (side_state->seen_units, SeenUnit, i);
      const Unit *there = conquest_unit (game, game->tops[seen_unit->sighting.hex]);

      g_assert_true (side_state_seen_unit (side_state, seen_unit->sighting.hex) == seen_unit);
      if (seen_unit->sighting.contact == CONTACT_SEEN)
        g_assert_true (there != NULL && there->type == seen_unit->type &&
                       unit_side (there->id) == seen_unit->side);
    }
}

void
assert_sound (const Conquest *game)
{
  for (SideId side = SIDE_NONE; side < game->tables->n_sides; side++)
    assert_sound_side_state (game, conquest_side_state (game, side));
}

Conquest *
assert_reloads (const Conquest *game)
{
  g_autoptr (Problems) problems = problems_new ("state");
  g_autoptr (GBytes) bytes = state_bytes (game);
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  Conquest *copy = conquest_new_empty (game->parent.scenario, game->tables, 0);
  gsize cover_size =
      game->tables->fog ? sizeof (gint32) * game->tables->size * game->tables->n_domains : 0;

  conquest_read (copy, xml_root (document, "state"));
  xml_report_unread (xml_root (document, "state"));
  assert_no_errors (problems);

  g_autoptr (GBytes) again = state_bytes (copy);

  g_assert_true (g_bytes_equal (bytes, again));
  g_assert_cmpmem (copy->tops, sizeof (UnitId) * game->tables->size, game->tops,
                   sizeof (UnitId) * game->tables->size);
  for (SideId side = 0; side < game->tables->n_sides; side++)
    g_assert_cmpmem (copy->watches[side].cover, cover_size, game->watches[side].cover, cover_size);
  return copy;
}

char *
xconq_folder (void)
{
  return g_strdup (g_getenv ("HEXFRONT_XCONQ_DIR"));
}
