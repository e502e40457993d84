/* One unit's search for its best errand. */
#include "systems/conquest/ai/general/seeker.h"

#define CROWD (TURN / 2)  /* lost in getting past an own unit */
#define ASHORE (TURN / 4) /* lost in landing */
/* What a step is put back by where the threat map promises the loss of the unit. */
#define FEAR (8 * TURN)  /* for a ferry or a bomb */
#define DREAD (TURN / 2) /* for a troop */

Quest
quest_for (const Unit *unit)
{
  return (Quest){ .type = unit->type,
                  .from = unit->hex,
                  .unit = unit,
                  .rider = TYPE_NONE,
                  .limit = NEVER,
                  .range = G_MAXINT };
}

/* The stock that it has left after a step, or a flier's steps so far; -1 if it cannot make it. */
static inline int
load_after (const Seeker *seeker, int type, HexId hex, int load)
{
  General *self = seeker->general;
  const Traits *traits = traits_of (self, type);

  if (traits_of (self, type)->aircraft)
    return seeker->range - load > flights_reserve (self->flights, self->view, type, hex) ? load + 1
                                                                                         : -1;
  if (traits->staple == TYPE_NONE)
    return 0;

  int full = self->period->storage[traits->staple][type] * TURN;
  const Unit *own = side_state_top (self->side_state, hex);

  if (own != NULL && !is_mobile (self, own->type))
    return full;
  int gain = traits->gains[self->side_state->terrain[hex]];

  /* It needs enough left to take the next step, and to be alive for it. */
  return load + gain >= 2 * TURN || gain >= 0 ||
                 self->side_state->terrain[hex] == TERRAIN_UNKNOWN ||
                 !(role_of (self, type)->barren & TYPE_BIT (self->side_state->terrain[hex]))
             ? CLAMP (load + gain, 0, full)
             : -1;
}

static inline void
try_step (Seeker *seeker, int node, HexId hex, gboolean ashore)
{
  General *self = seeker->general;
  const Quest *quest = seeker->quest;
  int type = ashore ? quest->rider : quest->type;
  int ticks =
      search_is_past (seeker->search, node_of (hex, ashore)) ? 0 : step_ticks (self, type, hex);
  int load = seeker->search->nodes[node].load;

  if (ticks == 0 || (!ashore && seeker->search->level >= quest->range) ||
      (quest->guides[ashore] != NULL &&
       seeker->search->level + ticks + quest->guides[ashore][hex] >= seeker->best.cost))
    return;
  if (ashore && node % 2 == 0)
    {
      load = traits_of (self, type)->staple != TYPE_NONE
                 ? (self->period->storage[traits_of (self, type)->staple][type] - 1) * TURN
                 : 0;
      ticks += ASHORE;
    }
  load = load_after (seeker, type, hex, load);

  const Unit *own = side_state_top (self->side_state, hex);
  gboolean first = seeker->search->nodes[node].parent == NODE_NONE;

  if (own != NULL && (is_mobile (self, own->type) || !unit_has_room (self->side_state, own, type)))
    {
      if (first && quest->now)
        return;
      ticks += role_of (self, type)->troop ? CROWD : ticks;
    }
  if (!role_of (self, type)->troop && self->threatened[hex] &&
      (own == NULL || is_mobile (self, own->type)) &&
      (role_of (self, type)->ferry || traits_of (self, type)->bomb))
    ticks += MIN (threat_at (self, type, hex), 1000) * FEAR / 1000;
  else if (role_of (self, type)->troop && self->threatened[hex])
    ticks += MIN (threat_at (self, type, hex), 1500) * DREAD / 1000;
  if (load >= 0)
    search_reach (seeker->search, node_of (hex, ashore), seeker->search->level + ticks, node, load);
}

static void
expand (Seeker *seeker, int node)
{
  General *self = seeker->general;
  const Quest *quest = seeker->quest;
  gboolean lands = quest->rider != TYPE_NONE && !traits_of (self, quest->rider)->bomb;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    {
      HexId hex = self->tables->neighbours[node / 2][direction];
      const SeenUnit *other = side_state_seen_unit (self->side_state, hex);

      if (self->task_at[hex] != TASK_NONE && !quest->fetches)
        {
          if (other != NULL)
            consider_target (seeker, node, hex);
          else if (task_get (self, self->task_at[hex])->kind == TASK_ESCORT)
            consider_post (seeker, node, hex, quest->type);
          else if (self->side_state->terrain[hex] == TERRAIN_UNKNOWN)
            continue;
        }
      if (other != NULL && (age_of (self, other) == 0 ||
                            (quest->now && node / 2 == quest->from && age_of (self, other) < 2)))
        continue;
      if (quest->by_sea && !is_barren (self, quest->type, node / 2) &&
          traits_of (self, role_of (self, quest->type)->ferry_type)
                  ->ticks[self->side_state->terrain[hex]] > 0)
        consider_passage (seeker, node, hex);
      try_step (seeker, node, hex, node % 2);
      if (lands && node % 2 == 0)
        try_step (seeker, node, hex, TRUE);
    }
}

static void
trace_path (Seeker *seeker)
{
  const SearchNode *nodes = seeker->search->nodes;
  Errand *errand = &seeker->best;
  gboolean own_step = seeker->last != HEX_NONE &&
                      (seeker->quest->rider == TYPE_NONE || errand->kind != ERRAND_TASK);
  HexId beach = own_step ? HEX_NONE : seeker->last;
  int end = seeker->node;
  int length = 0;

  for (; end % 2 == 1; end = nodes[end].parent)
    beach = end / 2;
  for (int node = end; nodes[node].parent != NODE_NONE; node = nodes[node].parent)
    length++;
  errand->sailing = nodes[end].cost;
  errand->beach = length == 0 ? beach : HEX_NONE;
  errand->length = MIN (length + own_step, MAX_PATH);
  if (own_step && length < MAX_PATH)
    errand->path[length] = seeker->last;
  for (int node = end; length > 0; node = nodes[node].parent)
    if (--length < MAX_PATH)
      errand->path[length] = node / 2;
}

static int
first_load (const General *self, const Quest *quest)
{
  int staple = traits_of (self, quest->type)->staple;

  if (staple == TYPE_NONE || traits_of (self, quest->type)->aircraft)
    return 0;
  return TURN * (quest->unit != NULL ? quest->unit->supplies[staple]
                                     : self->period->storage[staple][quest->type]);
}

Errand
find_errand (General *self, const Quest *quest)
{
  const Role *role = role_of (self, quest->type);
  Seeker seeker = { .general = self,
                    .quest = quest,
                    .search = self->search,
                    .node = NODE_NONE,
                    .best = { .cost = quest->limit } };
  int budget = self->budget * (role->troop ? 1 : WIDE_SEA);
  int count = 0;
  int node;

  seeker.range = quest->unit != NULL ? MIN (unit_range (self->tables, quest->unit), G_MAXINT16)
                                     : role->full_range;
  seeker.refit = quest->unit != NULL && role->troop ? need_to_refit (self, quest->unit) : 0;
  search_begin (self->search);
  search_reach (self->search, node_of (quest->from, FALSE), 0, NODE_NONE, first_load (self, quest));
  while ((node = search_next (self->search)) != NODE_NONE &&
         self->search->level < seeker.best.cost && count < budget)
    {
      self->settled[count++] = node;
      consider_hex (&seeker, node, node % 2 ? quest->rider : quest->type);
      expand (&seeker, node);
    }
  if (traits_of (self, quest->type)->aircraft && seeker.node == NODE_NONE && quest->unit != NULL)
    consider_airfields (&seeker, self->settled, count);
  else if (!traits_of (self, quest->type)->aircraft && !quest->fetches &&
           (count == budget || (seeker.node == NODE_NONE && quest->limit >= NEVER - 1)))
    consider_advance (&seeker, self->settled, count);
  if (seeker.node == NODE_NONE)
    return (Errand){ .cost = NEVER, .from = quest->from, .beach = HEX_NONE };
  trace_path (&seeker);
  seeker.best.from = quest->from;
  return seeker.best;
}

Errand *
errand_of (General *self, const Unit *unit)
{
  while (self->errands->len < self->side_state->units->len)
    {
      Errand none = { .cost = NEVER, .from = HEX_NONE, .beach = HEX_NONE };

      g_array_append_val (self->errands, none);
    }
  return &g_array_index (self->errands, Errand, unit->id / UNIT_ID_STRIDE);
}

Errand *
renew_errand (General *self, const Quest *quest)
{
  Errand *errand = errand_of (self, quest->unit);

  errand_release (self, errand);
  *errand = find_errand (self, quest);
  errand_claim (self, errand, 1);
  return errand;
}
