/* Warns of a scenario that starts, but would not be the game that its designer meant. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/rules/engine.h"
#include "systems/conquest/rules/validate.h"
#include "systems/conquest/scenario/words.h"

static void
warn_of_conditions (const Scenario *scenario, Problems *problems)
{
  const World *world = scenario_world (scenario);
  int first_turn = world->turns_played + 1;
  g_autoptr (Conquest) game = NULL;

  for (guint i = 0; i < world->conditions->len; i++)
    {
      const Condition *condition = &g_array_index (world->conditions, Condition, i);

      if (condition->first_turn > first_turn || condition->last_turn < first_turn)
        continue;
      if (game == NULL)
        game = conquest_new (scenario, 0);

      SideMask sides = condition_met_by (game, condition, first_turn);

      if (sides != 0)
        validate_report (
            problems, SEVERITY_WARNING, condition->line, condition->hex,
            condition->wins
                ? _ ("The side “%s” meets this winning condition before anyone has moved.")
                : _ ("The side “%s” meets this losing condition before anyone has moved."),
            scenario_side_name (scenario, g_bit_nth_lsf (sides, -1)));
    }
}

static gboolean
starts_on_default (const World *world, const Placement *unit)
{
  return world->fixed_products && unit->product == TYPE_NONE &&
         type_has_default_product (world->period, unit->type);
}

static gboolean
can_move_or_build (const World *world, const Placement *unit)
{
  const Period *period = world->period;

  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    if (period->speed[unit->type] > 0 && period->moves[terrain][unit->type] >= 0)
      return TRUE;
  for (int type = 0; !world->fixed_products && type < period->counts[AXIS_UNIT]; type++)
    if (period->make[type][unit->type] > 0)
      return TRUE;
  return unit->product != TYPE_NONE || starts_on_default (world, unit);
}

static void
warn_of_idle_sides (const Scenario *scenario, Problems *problems)
{
  const World *world = scenario_world (scenario);
  SideMask owners = 0;
  SideMask active = 0;
  const Placement *defaulted = NULL;

  for (int i = 0; i < (int) world->units->len; i++)
    {
      const Placement *unit = world_unit (world, i);

      owners |= side_bit (unit->side);
      if (!(active & side_bit (unit->side)) && can_move_or_build (world, unit))
        active |= side_bit (unit->side);
      if (defaulted == NULL && unit->side != SIDE_NONE && starts_on_default (world, unit))
        defaulted = unit;
    }
  if (defaulted != NULL)
    validate_report (problems, SEVERITY_WARNING, defaulted->line, defaulted->hex,
                     _ ("Products are fixed, so each maker that has none will build “%s”."),
                     scenario_type_name (scenario, AXIS_UNIT, world->period->first_product));
  for (SideId side = 0; side < (int) scenario->sides->len; side++)
    if (owners & ~active & side_bit (side))
      validate_report (problems, SEVERITY_WARNING, scenario_side (scenario, side)->line, HEX_NONE,
                       _ ("The side “%s” has nothing that can move or build."),
                       scenario_side_name (scenario, side));
}

/* The number that stands for certainty or for the whole, or 0 if @word may go beyond it. */
static int
whole_of (const Word *word)
{
  static const char *const factors[] = {
    "alter-mobility", "discipline-effect", "favored",  "neutrality", "productivity",
    "research",       "research-contrib",  "see-best", "see-worst",  "skill-effect",
    "startup",        "visibility",        NULL
  };

  if (word->kind == WORD_RARE)
    return RARE_SCALE;
  return word->kind == WORD_PERCENT && !g_strv_contains (factors, word->name) ? 100 : 0;
}

/* Whether terrain or a garrison takes something off the chances against a @target. */
static gboolean
is_sheltered (const Period *period, int target)
{
  for (int i = 0; i < MAX_TYPES; i++)
    if (period->defense[i][target] > 0 || period->protect[target][i] > 0)
      return TRUE;
  return FALSE;
}

static void
warn_of_percentage (const Scenario *scenario, const Word *word, Problems *problems)
{
  const Period *period = scenario_world (scenario)->period;
  int whole = whole_of (word);
  gboolean is_attack = g_str_equal (word->name, "hit") || g_str_equal (word->name, "capture");

  for (int second = 0; whole > 0 && second < word_extent (word, period, 1); second++)
    for (int first = 0; first < word_extent (word, period, 0); first++)
      {
        int indices[] = { first, second };
        int value = word_get (word, period, first, second);

        if (value <= whole || (is_attack && is_sheltered (period, first)))
          continue;

        g_autoptr (GString) entry = g_string_new (NULL);

        for (int i = 0; i < MIN (word->n_indices, 2); i++)
          g_string_append_printf (entry, "%s ", period->types[word->axes[i]][indices[i]].name);
        g_string_append (entry, word->name);
        validate_report (problems, SEVERITY_WARNING, scenario->line, HEX_NONE,
                         /* Translators: such as “armor infantry hit”, and two numbers. */
                         _ ("In the period, “%s” is %d, though %d already means all or always."),
                         entry->str, value, whole);
        return;
      }
}

gboolean
type_is_untouchable (const Period *period, int type)
{
  for (int other = 0; other < period->counts[AXIS_UNIT]; other++)
    if ((period->hit[type][other] > 0 && period->damage[type][other] > 0) ||
        period->capture[type][other] > 0)
      return FALSE;
  return TRUE;
}

static gboolean
has_damage (const Period *period)
{
  for (int target = 0; target < period->counts[AXIS_UNIT]; target++)
    for (int striker = 0; striker < period->counts[AXIS_UNIT]; striker++)
      if (period->damage[target][striker] > 0)
        return TRUE;
  return FALSE;
}

/* Only of types that are on the map or can be built, and not in a period without bloodshed. */
static void
warn_of_untouchables (const Scenario *scenario, Problems *problems)
{
  const World *world = scenario_world (scenario);
  const Period *period = world->period;
  TypeMask used = 0;

  if (!has_damage (period))
    return;
  for (int i = 0; i < (int) world->units->len; i++)
    used |= TYPE_BIT (world_unit (world, i)->type);
  for (int type = 0; type < period->counts[AXIS_UNIT]; type++)
    {
      for (int maker = 0; maker < period->counts[AXIS_UNIT]; maker++)
        used |= period->make[type][maker] > 0 ? TYPE_BIT (type) : 0;
      if ((used & TYPE_BIT (type)) && type_is_untouchable (period, type))
        validate_report (problems, SEVERITY_WARNING, period_unit (period, type)->line, HEX_NONE,
                         _ ("Nothing can hit or capture the unit type “%s”."),
                         scenario_type_name (scenario, AXIS_UNIT, type));
    }
}

void
validate_playable (const Scenario *scenario, Problems *problems)
{
  /* This sets the game up, which needs every unit to be in a proper place. */
  if (!problems_have_errors (problems))
    warn_of_conditions (scenario, problems);
  warn_of_idle_sides (scenario, problems);
  warn_of_untouchables (scenario, problems);
  for (const Word *word = period_words; word->name != NULL; word++)
    warn_of_percentage (scenario, word, problems);
}
