#include "systems/conquest/scenario/stacks.h"
#include "systems/conquest/scenario/world.h"

typedef struct
{
  int next; /* on the same hex */
  int last; /* for the top unit, the end of that list */
  int volume;
  guint16 counts[MAX_TYPES];
} Hold;

struct Stacks
{
  const World *world;
  int *tops;
  GArray *holds; /* of Hold, by placement */
};

Stacks *
stacks_new (const Scenario *scenario)
{
  Stacks *stacks = g_new (Stacks, 1);

  *stacks = (Stacks){ scenario_world (scenario), g_new (int, grid_size (&scenario->grid)),
                      g_array_new (FALSE, TRUE, sizeof (Hold)) };
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    stacks->tops[hex] = PLACEMENT_NONE;
  return stacks;
}

void
stacks_free (Stacks *stacks)
{
  g_free (stacks->tops);
  g_array_unref (stacks->holds);
  g_free (stacks);
}

static Hold *
hold_of (const Stacks *stacks, int index)
{
  return &g_array_index (stacks->holds, Hold, index);
}

void
stacks_add (Stacks *stacks, int index)
{
  const Placement *unit = world_unit (stacks->world, index);
  int top = stacks->tops[unit->hex];

  g_array_set_size (stacks->holds, MAX ((int) stacks->holds->len, index + 1));
  hold_of (stacks, index)->next = PLACEMENT_NONE;
  if (unit->turn == 0)
    {
      if (top == PLACEMENT_NONE)
        top = stacks->tops[unit->hex] = index;
      else
        hold_of (stacks, hold_of (stacks, top)->last)->next = index;
      hold_of (stacks, top)->last = index;
    }
  if (unit->carrier != PLACEMENT_NONE)
    {
      hold_of (stacks, unit->carrier)->counts[unit->type]++;
      hold_of (stacks, unit->carrier)->volume += stacks->world->period->volume[unit->type];
    }
}

int
stacks_top (const Stacks *stacks, HexId hex)
{
  return stacks->tops[hex];
}

gboolean
stacks_has_room (const Stacks *stacks, int carrier, int type)
{
  const Hold *hold = hold_of (stacks, carrier);

  return period_fits (stacks->world->period, world_unit (stacks->world, carrier)->type, type,
                      hold->counts[type], hold->volume);
}

int
stacks_find_room (const Stacks *stacks, HexId hex, int type)
{
  int index = stacks->tops[hex];

  while (index != PLACEMENT_NONE && !stacks_has_room (stacks, index, type))
    index = hold_of (stacks, index)->next;
  return index;
}
