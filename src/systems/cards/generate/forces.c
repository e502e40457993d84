/* The two orders of battle. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

#define UNITS_A_FORMATION 7
#define MAX_FORMATIONS 3 /* a side */

typedef struct
{
  char letter;
  const char *name; /* follows an ordinal number */
  Symbol symbol;
  UnitClass unit_class;
  int n_steps;
  int factors[2]; /* at full strength */
  /* Only under the full rules: */
  int move;
  int range;
  int worth;
} Arm;

/* Horse take the place of the armored class, and foot that of the soft. */
/* clang-format off */
static const Arm arms[] = {
  /* Translators: the name of a unit, after an ordinal number: "12th Infantry". */
  { 'i', NC_ ("regiment", "Infantry"),
    SYMBOL_INFANTRY, CLASS_SOFT, 2, { 4, 6 }, 1, RANGE_USUAL, 1 },
  { 'm', NC_ ("regiment", "Motor Rifles"),
    SYMBOL_MOTORIZED, CLASS_SOFT, 2, { 4, 6 }, 2, RANGE_USUAL, 1 },
  { 'M', NC_ ("regiment", "Armored Infantry"),
    SYMBOL_MECHANIZED, CLASS_SOFT, 2, { 5, 6 }, 2, RANGE_USUAL, 1 },
  { 'e', NC_ ("regiment", "Engineers"),
    SYMBOL_ENGINEER, CLASS_SOFT, 2, { 5, 5 }, 1, RANGE_USUAL, 1 },
  { 'a', NC_ ("regiment", "Anti-Tank"),
    SYMBOL_ANTI_TANK, CLASS_SOFT, 1, { 7, 3 }, 1, 3, 1 },
  { 'g', NC_ ("regiment", "Field Artillery"),
    SYMBOL_ARTILLERY, CLASS_SOFT, 1, { 3, 5 }, 1, 4, 2 },
  { 't', NC_ ("regiment", "Tanks"),
    SYMBOL_ARMOR, CLASS_ARMORED, 2, { 6, 5 }, 2, RANGE_USUAL, 2 },
  { 'T', NC_ ("regiment", "Heavy Tanks"),
    SYMBOL_HEAVY_ARMOR, CLASS_ARMORED, 2, { 8, 6 }, 1, RANGE_USUAL, 2 },
  { 's', NC_ ("regiment", "Assault Guns"),
    SYMBOL_ASSAULT_GUN, CLASS_ARMORED, 1, { 6, 6 }, 2, RANGE_USUAL, 1 },
  { 'd', NC_ ("regiment", "Tank Destroyers"),
    SYMBOL_TANK_DESTROYER, CLASS_ARMORED, 1, { 7, 4 }, 2, RANGE_USUAL, 1 },
  { 'r', NC_ ("regiment", "Reconnaissance"),
    SYMBOL_RECON, CLASS_ARMORED, 1, { 3, 4 }, 3, RANGE_USUAL, 1 },
  { 'F', NC_ ("regiment", "Foot"),
    SYMBOL_MUSKETS, CLASS_SOFT, 3, { 6, 6 }, 1, 1, 1 },
  { 'G', NC_ ("regiment", "Grenadiers"),
    SYMBOL_MUSKETS, CLASS_SOFT, 3, { 7, 7 }, 1, 1, 2 },
  { 'L', NC_ ("regiment", "Light Infantry"),
    SYMBOL_FOOT, CLASS_SOFT, 2, { 3, 5 }, 2, RANGE_USUAL, 1 },
  { 'B', NC_ ("regiment", "Battery"),
    SYMBOL_GUNS, CLASS_SOFT, 1, { 5, 5 }, 1, 3, 2 },
  { 'H', NC_ ("regiment", "Hussars"),
    SYMBOL_HORSE, CLASS_ARMORED, 2, { 5, 5 }, 3, 1, 1 },
  { 'C', NC_ ("regiment", "Cuirassiers"),
    SYMBOL_HORSE, CLASS_ARMORED, 2, { 7, 7 }, 2, 1, 2 },
};
/* clang-format on */

/* A force takes the letters of one of these in turn, so a small one is mixed too. */
static const char *const mobile_forces[] = { "tMtmrsgMTmte", "mtirtgMdise", "itisgeiTirm" };
static const char *const holding_forces[] = { "iaigidietmat", "iaiediagmtt", "imadgirtiMt" };
static const char *const musket_forces[] = { "FFBHLFGCFBFH", "FLBFCFHGFBL", "FHFBCLFHGBF" };

typedef struct
{
  Sketch *sketch;
  SideId side;
  int n_units;
  int n_at_start;
  int number; /* of the last unit */
  int first_formation;
  int n_formations;
} Force;

static char *
ordinal (int number)
{
  int last = number / 10 % 10 == 1 ? 0 : number % 10;

  /* Translators: the ordinal number of a unit, which is never 1. */
  return g_strdup_printf (last == 1   ? C_ ("ordinal", "%dst")
                          : last == 2 ? C_ ("ordinal", "%dnd")
                          : last == 3 ? C_ ("ordinal", "%drd")
                                      : C_ ("ordinal", "%dth"),
                          number);
}

static const Arm *
find_arm (char letter)
{
  const Arm *arm = arms;

  while (arm->letter != letter)
    arm++;
  return arm;
}

/* The last of a force come late, in two waves. */
static void
give_start (const Force *force, int place, CardUnit *unit)
{
  const Sketch *sketch = force->sketch;
  int late = place - force->n_at_start;
  gboolean sets_up = late < 0 && sketch->set_up[force->side] != AREA_NONE;

  unit->side = force->side;
  unit->start = sets_up ? START_SET_UP : START_ENTERS;
  unit->area = sets_up ? sketch->set_up[force->side] : sketch->entry[force->side];
  if (late >= 0)
    unit->first_turn =
        2 + 2 * late / (force->n_units - force->n_at_start) * (sketch->cards->turns / 5);
}

static void
add_unit (Force *force, const Arm *arm, int place)
{
  Sketch *sketch = force->sketch;
  CardUnit unit = card_unit_default (UNIT_GROUND);
  int quality = sketch_chance (sketch, 25) ? 2 * sketch_roll (sketch, 0, 1) - 1 : 0;

  force->number += sketch_roll (sketch, 1, 3);

  g_autofree char *number = ordinal (force->number);

  unit.id =
      g_strdup_printf ("%s-%d", scenario_side (sketch->scenario, force->side)->id, force->number);
  unit.name = g_strjoin (" ", number, g_dpgettext2 (GETTEXT_PACKAGE, "regiment", arm->name), NULL);
  unit.label = g_strdup_printf ("%d", force->number);
  unit.symbol = arm->symbol;
  unit.unit_class = arm->unit_class;
  unit.n_steps = arm->n_steps;
  unit.free = arm->symbol == SYMBOL_HEAVY_ARMOR;
  unit.spots = arm->symbol == SYMBOL_RECON || arm->letter == 'H' ? 2 : 1;
  for (int step = 0; step < unit.n_steps; step++)
    for (UnitClass target = 0; target < N_USUAL_CLASSES; target++)
      {
        int full = arm->factors[target] + quality;

        unit.steps[step].against[target] = full - step * (full > 5 && unit.n_steps == 2 ? 2 : 1);
      }
  if (!sketch->plan.basic)
    {
      unit.move = arm->move;
      unit.range = arm->range;
      unit.worth = arm->worth;
      unit.indirect = arm->symbol == SYMBOL_ARTILLERY;
    }
  give_start (force, place, &unit);
  if (force->n_formations > 0 && place < force->n_at_start)
    unit.formation = force->first_formation + place * force->n_formations / force->n_at_start;
  card_scenario_add_unit (sketch->cards, &unit);
}

static void
add_formation (Force *force, int surname)
{
  static const guint32 colors[MAX_FORMATIONS] = { 0xf5c211, 0xf6f5f4, 0x8ff0a4 };
  Sketch *sketch = force->sketch;
  GArray *formations = sketch->cards->formations;
  gboolean rides = sketch->age == AGE_MUSKETS;
  const char *name = names_surname (sketch, surname + (int) formations->len);
  CardUnit leader = card_unit_default (UNIT_GROUND);
  Formation formation = {
    .id = g_strdup_printf ("group-%u", formations->len + 1),
    /* Translators: %s is the name of its commander. */
    .name = g_strdup_printf (rides ? _ ("%s’s Brigade") : _ ("Group %s"), name),
    .color = colors[(int) formations->len - force->first_formation],
    .leader = g_ascii_strdown (name, -1),
    .command = 2,
  };

  leader.id = g_strdup (formation.leader);
  leader.name = g_strdup_printf (_ ("Colonel %s"), name);
  leader.label = g_strdup (name);
  leader.symbol = rides ? SYMBOL_LEADER : SYMBOL_HEADQUARTERS;
  leader.unit_class = rides ? CLASS_ARMORED : CLASS_SOFT;
  leader.steps[0] = (Factors){ { 2, 3 } };
  leader.range = rides ? 1 : RANGE_USUAL;
  leader.free = TRUE;
  leader.move = 2;
  leader.worth = 2;
  leader.formation = (int) formations->len;
  give_start (force, 0, &leader);
  card_scenario_add_unit (sketch->cards, &leader);
  g_array_append_val (formations, formation);
}

static void
add_support (Sketch *sketch, SideId side, UnitKind kind)
{
  CardUnit unit = card_unit_default (kind);
  gboolean flies = kind == UNIT_AIR;

  unit.id =
      g_strconcat (scenario_side (sketch->scenario, side)->id, flies ? "-air" : "-guns", NULL);
  unit.name = g_strdup (flies ? C_ ("scenario", "Air") : _ ("Artillery"));
  unit.label = g_strdup (flies ? C_ ("scenario", "Air") : _ ("Guns"));
  unit.side = side;
  unit.steps[0] = flies ? (Factors){ { 6, 5 } } : (Factors){ { 4, 6 } };
  unit.first_turn = flies ? sketch_roll (sketch, 1, 3) : 1;
  card_scenario_add_unit (sketch->cards, &unit);
}

static void
raise_force (Sketch *sketch, SideId side, int n_units, gboolean has_leaders, int surname)
{
  gboolean holds = side == DEFENDER && sketch->plan.kind != SKIRMISH_MEETING;
  const char *const *mixes = holds ? holding_forces : mobile_forces;
  const char *letters =
      (sketch->age == AGE_MUSKETS ? musket_forces : mixes)[sketch_roll (sketch, 0, 2)];
  Force force = {
    .sketch = sketch,
    .side = side,
    .number = side == ATTACKER ? sketch_roll (sketch, 1, 9) : sketch_roll (sketch, 120, 160),
    .first_formation = (int) sketch->cards->formations->len,
    .n_formations = has_leaders ? CLAMP (n_units / UNITS_A_FORMATION, 1, MAX_FORMATIONS) : 0,
  };

  force.n_units = n_units - force.n_formations / 2;
  force.n_at_start = force.n_units - MAX (1, force.n_units * sketch_roll (sketch, 20, 36) / 100);
  for (int i = 0; i < force.n_formations; i++)
    add_formation (&force, surname);
  for (int i = 0, place = 0; place < force.n_units; i++)
    {
      const Arm *arm = find_arm (letters[i % (int) strlen (letters)]);

      /* Format 1 has its artillery off the map. */
      if (arm->symbol != SYMBOL_ARTILLERY || !sketch->plan.basic)
        add_unit (&force, arm, place++);
    }
  if (sketch->age == AGE_MUSKETS)
    return;
  if (sketch_chance (sketch, sketch->plan.basic ? 70 : 30))
    add_support (sketch, side, UNIT_ARTILLERY);
  if (sketch_chance (sketch, 35))
    add_support (sketch, side, UNIT_AIR);
}

static void
add_class (Sketch *sketch, const char *id, const char *name)
{
  NamedClass named = { .id = g_strdup (id), .name = g_strdup (name) };

  g_array_append_val (sketch->cards->classes, named);
}

void
forces_raise (Sketch *sketch, int tilt)
{
  gboolean has_leaders = sketch_full_chance (sketch, sketch->age == AGE_MUSKETS ? 100 : 55);
  int surname = sketch_roll (sketch, 0, 99);
  gboolean meets = sketch->plan.kind == SKIRMISH_MEETING;
  gboolean forces_river = !meets && sketch->river == RIVER_DEEP && sketch->river_is_across;
  int attackers = sketch->n_units - meets + forces_river;
  int defenders = meets ? attackers : sketch->n_units * (sketch->plan.basic ? 80 : 68) / 100;
  Rng defenders_rng = { rng_next (&sketch->rng) };
  Rng later_rng = { rng_next (&sketch->rng) };

  if (sketch->age == AGE_MUSKETS)
    {
      add_class (sketch, "horse", _ ("Horse"));
      add_class (sketch, "foot", _ ("Foot"));
    }
  raise_force (sketch, ATTACKER, attackers + tilt - tilt / 2, has_leaders, surname);
  sketch->rng = defenders_rng;
  raise_force (sketch, DEFENDER, defenders - tilt / 2, has_leaders, surname);
  sketch->rng = later_rng;
}
