#include "systems/conquest/ai/general/doctrine.h"

#define MOST_KILLS 2000
#define MOST_BLOWS 60
#define SORTIES 3
#define MOST_LIVES 12

static int
blows_to_kill (const Period *period, int type, int target)
{
  int damage = period->damage[target][type];

  return damage > 0 ? (period->hp[target] + damage - 1) / damage : 0;
}

/* It tries again and again, and each blow that it takes costs it one of its lives. */
static int
chance_to_take (const Period *period, int type, int target, gboolean neutral)
{
  int shift = neutral ? period->neutrality : 0;
  int lives = MIN (blows_to_kill (period, target, type), MOST_LIVES);
  int capture =
      period->capture[target][type] > 0 ? CLAMP (period->capture[target][type] - shift, 0, 100) : 0;
  int hit = period->hit[type][target] > 0 && type_is_answered (period, type, target)
                ? CLAMP (period->hit[type][target] + shift, 0, 99)
                : 0;
  int chance = 0;

  if (capture == 0 || lives == 0)
    return capture > 0 ? 100 : 0;
  for (int life = 1; life <= lives; life++)
    {
      int wounded = life > 1 ? capture + (100 - capture) * chance / 100 : 0;

      chance =
          100 * ((100 - hit) * capture + hit * wounded) / (10000 - (100 - hit) * (100 - capture));
    }
  return CLAMP (chance, 1, 100);
}

/* What it lives off the land for; or, for a troop that has to carry all that it eats, what runs out
 * first. */
static int
choose_staple (const WorldTables *tables, const Role *role, int type)
{
  const Period *period = tables->period;
  int staple = TYPE_NONE;
  int least = G_MAXINT;

  for (int resource = 0; resource < tables->n_resources; resource++)
    {
      int use = MAX (period->to_move[resource][type] * period->speed[type],
                     period->consume[resource][type]);
      gboolean carried = period->produce[resource][type] == 0;

      if (use > 0 && carried == (role->troop && role->flier) &&
          period->storage[resource][type] / use < least)
        {
          staple = resource;
          least = period->storage[resource][type] / use;
        }
    }
  return staple;
}

static void
study_marching (Traits *traits, const WorldTables *tables, Role *role, int type)
{
  const Period *period = tables->period;
  int speed = MAX (period->speed[type], 1);

  traits->staple = choose_staple (tables, role, type);
  if (role->troop && role->flier)
    role->barren = tables->open_terrain[type];
  for (int terrain = 0; terrain < period->counts[AXIS_TERRAIN]; terrain++)
    {
      int ticks = MAX (TURN * MIN (step_cost (period, type, terrain, TYPE_NONE), speed) / speed, 1);
      int staple = traits->staple;

      traits->ticks[terrain] = world_tables_is_open (tables, terrain, type) ? ticks : 0;
      if (staple != TYPE_NONE)
        traits->gains[terrain] = (gint16) CLAMP (
            percent_of (period->produce[staple][type] * ticks,
                        period->productivity[terrain][type]) -
                MAX (period->to_move[staple][type] * TURN, period->consume[staple][type] * ticks),
            -G_MAXINT16, G_MAXINT16);
    }
}

static void
study_fighting (Traits *traits, const WorldTables *tables, int type)
{
  const Period *period = tables->period;

  traits->blows = MOST_BLOWS;
  for (int resource = 0; resource < tables->n_resources; resource++)
    if (period->hits_with[resource][type] > 0 && period->produce[resource][type] == 0)
      traits->blows = MIN (traits->blows, SORTIES * period->storage[resource][type] /
                                              period->hits_with[resource][type]);
  for (int target = 0; target < tables->n_types; target++)
    {
      int blows = blows_to_kill (period, type, target);
      int hit = MIN (period->hit[target][type], 100);

      traits->power[target] = (gint16) (blows > 0 && hit > 0 ? MAX (10 * hit / blows, 1) : 0);
      traits->takes[FALSE][target] = chance_to_take (period, type, target, FALSE);
      traits->takes[TRUE][target] = chance_to_take (period, type, target, TRUE);
      traits->bomb |= period->self_destruct[type] && traits->power[target] > 0;
    }
}

static gboolean
is_base (const WorldTables *tables, const Roles *roles, int type)
{
  gboolean built = FALSE;
  gboolean refuels = FALSE;

  for (int other = 0; other < tables->n_types; other++)
    {
      built |= roles->of[other].troop && tables->period->make[type][other] > 0;
      refuels |= world_tables_is_mobile (tables, other) &&
                 (roles->of[other].thirsty || roles->of[other].barren != 0) &&
                 type_resupplies (tables, type, other);
    }
  return built && refuels && !world_tables_is_mobile (tables, type);
}

/* It needs no port, and takes its troops right up to a town. */
static gboolean
is_better_ferry (const WorldTables *tables, const Roles *roles, int type, int troop)
{
  const Period *period = tables->period;
  const Role *role = &roles->of[type];
  int ship = roles->of[troop].ferry_type;

  return ship != TYPE_NONE && !role->flier && !role->troop && !role->builder &&
         period->capacity[troop][type] > 1 && period->speed[type] >= period->speed[ship] &&
         role->worth <= roles->of[ship].worth &&
         (tables->open_terrain[ship] & ~tables->open_terrain[type]) == 0 &&
         (tables->open_terrain[type] & tables->open_terrain[troop] & ~tables->open_terrain[ship]) !=
             0;
}

void
doctrine_init (Doctrine *doctrine, const WorldTables *tables, Roles *roles)
{
  memset (doctrine, 0, sizeof *doctrine);
  doctrine->footman = doctrine->base = TYPE_NONE;
  for (int type = 0; type < tables->n_types; type++)
    {
      study_marching (&doctrine->of[type], tables, &roles->of[type], type);
      study_fighting (&doctrine->of[type], tables, type);
      doctrine->of[type].aircraft =
          roles->of[type].flier && !roles->of[type].troop && !roles->of[type].ferry;
      if (roles->of[type].troop && (doctrine->footman == TYPE_NONE ||
                                    roles->of[type].worth < roles->of[doctrine->footman].worth))
        doctrine->footman = type;
      if (doctrine->base == TYPE_NONE && is_base (tables, roles, type))
        doctrine->base = type;
    }
  for (int troop = 0; troop < tables->n_types; troop++)
    for (int type = 0; roles->of[troop].troop && type < tables->n_types; type++)
      if (is_better_ferry (tables, roles, type, troop))
        {
          roles->of[type].ferry = TRUE;
          roles->of[troop].ferry_type = type;
        }
}

/* One that cannot be answered still has to stand the other's attack. */
int
doctrine_kills (const Doctrine *doctrine, const Period *period, int type, int target)
{
  int given = doctrine->of[type].power[target];
  int taken = doctrine->of[target].power[type] / (type_is_answered (period, type, target) ? 1 : 2);

  if (period->self_destruct[type])
    return given / 10;
  return MIN (MIN (100 * given / MAX (taken, 1), given * doctrine->of[type].blows / 10),
              MOST_KILLS);
}
