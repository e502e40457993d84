/* Which type of each kind does most for the time that it takes to build. */
#include "systems/conquest/ai/general/general-private.h"

/* These are percentages. */
#define SHORE 50     /* of the enemies on other terrain that a type can get at */
#define PEACE 20     /* that fighting counts for, before an enemy is known */
#define SWIFT 15     /* that each further move adds to a troop */
#define GROUND 70    /* of its value that depends on where it can go */
#define DELAY 30     /* that the way to its first errand counts for, beside building it */
#define AIR_SCOUT 50 /* that an aircraft is worth, since it spends so much time going home */
#define AIR_HUNTER 60

#define SHIPPING (8 * TURN) /* the usual length of a voyage */
#define HASTE 80            /* a product that takes so many turns is worth half for coming late */
#define VARY 3              /* how strongly it avoids a type of scout that it has */
#define SAME 4              /* with so many hunters of one type, another is worth half */

static gboolean
shares_terrain (const General *self, int type, int other)
{
  return (self->tables->open_terrain[type] & self->tables->open_terrain[other]) != 0;
}

/* The worth that one would destroy in its life, in hundredths, among the enemies that it could
 * meet. Until it knows better it expects the cheapest troops, and the ferries that bring them. */
static int
prowess (const General *self, int type)
{
  int footman = self->doctrine.footman;
  gboolean troop = role_of (self, type)->troop;
  gint64 given = 0;
  gint64 taken = 0;

  for (int other = 0; other < self->tables->n_types; other++)
    {
      int count = self->met[other] + (other == footman ? 3 + self->n_enemy_towns : 0) +
                  (footman != TYPE_NONE && other == role_of (self, footman)->ferry_type
                       ? 1 + self->n_enemy_towns / 4
                       : 0);
      int kills = doctrine_kills (&self->doctrine, self->period, type, other);
      int worth = role_of (self, other)->worth * (role_of (self, other)->ferry ? 2 : 1);

      if ((self->roles.has_captors && !is_mobile (self, other)) ||
          (troop && (!shares_terrain (self, type, other) || traits_of (self, other)->aircraft)))
        continue;
      taken += count;
      if (!traits_of (self, other)->aircraft || traits_of (self, type)->aircraft)
        given += (gint64) count * kills * worth *
                 (shares_terrain (self, type, other) ? 100 : SHORE) / 100;
    }
  return (int) (given / MAX (taken, 1));
}

static Errand
prospect (General *self, const Unit *builder, int type)
{
  Quest quest = {
    .type = type, .from = builder->hex, .rider = TYPE_NONE, .limit = NEVER, .range = G_MAXINT
  };

  quest.by_sea = role_of (self, type)->troop && role_of (self, type)->ferry_type != TYPE_NONE &&
                 self->has_ferries;
  return find_errand (self, &quest);
}

/* How well a troop takes towns, as a percentage. */
static int
grip (const General *self, const Unit *builder, int type)
{
  int prize = builder->type;

  for (int other = 0; other < self->tables->n_types; other++)
    if (role_of (self, other)->prize && role_of (self, other)->builder &&
        (!role_of (self, prize)->prize ||
         self->counts[other] + self->met[other] > self->counts[prize] + self->met[prize]))
      prize = other;
  return traits_of (self, type)->takes[!self->knows_enemy][prize];
}

/* The percentage of the known ground that it can cross, of what the cheapest troop can. */
static int
footing (const General *self, int type)
{
  const Traits *traits = traits_of (self, type);
  int open = 1;
  int all = 1;

  for (int terrain = 0; terrain < self->period->counts[AXIS_TERRAIN]; terrain++)
    {
      open += traits->ticks[terrain] > 0 ? self->acres[terrain] : 0;
      all +=
          traits_of (self, self->doctrine.footman)->ticks[terrain] > 0 ? self->acres[terrain] : 0;
    }
  return MIN (100 * open / all, 100);
}

int
best_troop (General *self, const Unit *builder, Errand *errand)
{
  int best = TYPE_NONE;
  int best_merit = -1;

  for (int type = 0; type < self->tables->n_types; type++)
    {
      int time = role_of (self, type)->troop ? time_to_build (self->side_state, builder, type) : 0;

      if (time == 0)
        continue;

      Errand found = prospect (self, builder, type);
      int fighting = prowess (self, type) / role_of (self, self->doctrine.footman)->worth;
      int value = grip (self, builder, type) + fighting * (self->knows_enemy ? 100 : PEACE) / 100;
      int delay = found.kind == ERRAND_PASSAGE ? found.eta + SHIPPING : MIN (found.cost, 60 * TURN);

      value = value * (100 + SWIFT * (MIN (self->period->speed[type], 4) - 1)) / 100;
      value = value * (100 - GROUND * (100 - footing (self, type)) / 100) / 100;

      int merit = 1000 * value / (time * TURN + delay * DELAY / 100);

      if (merit > best_merit)
        {
          best = type;
          best_merit = merit;
          *errand = found;
        }
    }
  return best;
}

int
best_scout (General *self, const Unit *builder)
{
  int best = TYPE_NONE;
  int best_merit = 0;

  for (int type = 0; type < self->tables->n_types; type++)
    {
      int time = is_warrior (self, type) ? time_to_build (self->side_state, builder, type) : 0;
      int merit = time > 0
                      ? 1000 * self->period->speed[type] * (2 * self->period->see_range[type] + 1) /
                            (time * time * (1 + VARY * self->counts[type]))
                      : 0;

      if (traits_of (self, type)->aircraft)
        merit = merit * AIR_SCOUT / 100;
      if (merit > best_merit && prospect (self, builder, type).kind == ERRAND_EXPLORE)
        {
          best = type;
          best_merit = merit;
        }
    }
  return best;
}

int
best_hunter (General *self, const Unit *builder, int least)
{
  int best = TYPE_NONE;
  int best_merit = least;

  for (int type = 0; type < self->tables->n_types; type++)
    {
      int time = is_warrior (self, type) && role_of (self, type)->armed
                     ? time_to_build (self->side_state, builder, type)
                     : 0;
      int merit = time > 0 ? prowess (self, type) * 100 / (time * (HASTE + time)) * SAME /
                                 (SAME + self->counts[type])
                           : 0;

      if (traits_of (self, type)->aircraft)
        merit = merit * AIR_HUNTER / 100;
      if (merit > best_merit &&
          (is_mobile (self, builder->type) || prospect (self, builder, type).kind != ERRAND_NONE))
        {
          best = type;
          best_merit = merit;
        }
    }
  return best;
}
