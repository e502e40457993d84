#include "systems/cards/ai/draft.h"

#include "systems/cards/ai/noise.h"
#include "systems/cards/rules/play.h"

#define TRIES 72
#define MAX_SHUNNED 3
/* In quarters of noise_at(): what the last try has. */
#define MOST_DARING 16
/* What it counts as regret to give the units other purposes. */
#define PURPOSE_REGRET NET_ONE
/* A king misses, whoever fires. */
#define MISSING_CARD (N_RANKS - 1)

typedef struct
{
  Veteran *veteran;
  CardState *state;
  Rng rng;
  gint64 limit; /* of work */
  int daring;   /* in quarters of noise_at() */
  int n_shunned;
  guint32 shunned[MAX_SHUNNED]; /* deeds that it does only for lack of any other */
} Drafter;

static guint32
deed_of (CardAction action, HexId end)
{
  return (guint32) action.kind << 28 | (guint32) (action.unit + 1) << 16 |
         (guint32) (action.kind == ACTION_FIRE ? action.target + 1 : end + 1);
}

gboolean
draft_has (const Draft *draft, guint32 deed)
{
  for (int i = 0; i < draft->n_deeds; i++)
    if (draft->deeds[i] == deed)
      return TRUE;
  return FALSE;
}

static void
play_missing (CardState *state, CardAction action)
{
  Deck deck = state->deck;

  state->deck.cards |= card_set_of (MISSING_CARD);
  state->deck.order[N_CARDS - 1] = MISSING_CARD;
  state->deck.skipped[DECK_BOTTOM] = 0;
  play_action (state, state->side, action, NULL);
  state->deck = deck;
}

/* A deed has the same noise all through a draft, so that what was passed over stays so. */
static int
appeal (const Drafter *drafter, guint64 seed, const Order *order)
{
  guint32 deed = deed_of (order->action, order->end);

  for (int i = 0; i < drafter->n_shunned; i++)
    if (drafter->shunned[i] == deed)
      return G_MININT + 1;
  return order->value + drafter->daring * noise_at (seed, deed) / 4;
}

static Order
choose (Drafter *drafter, guint64 seed, Draft *draft)
{
  const Order *orders = drafter->veteran->orders;
  int n = veteran_weigh (drafter->veteran, drafter->state, &drafter->rng);
  int highest = G_MININT;
  int most = G_MININT;
  int best = 0;

  for (int i = 0; i < n; i++)
    {
      int value = appeal (drafter, seed, &orders[i]);

      highest = MAX (highest, orders[i].value);
      if (value > most)
        {
          most = value;
          best = i;
        }
    }
  draft->regret += highest - orders[best].value;
  return orders[best];
}

static gboolean
can_go_on (const Draft *draft, const CardState *state, const CardState *start)
{
  SideId enemy = enemy_of (start->side);

  return draft->n_actions < MAX_DRAFT_LENGTH && state->phase == start->phase &&
         !has_new_sighting (state, start->side, start->exposed[enemy]);
}

static gboolean
has_time (const Drafter *drafter)
{
  return drafter->veteran->appraisal->work < drafter->limit;
}

/* The free steps are `veteran`'s own, as they will be in the game. */
static void
add_order (Drafter *drafter, const CardState *start, Order order, Draft *draft)
{
  CardAction first = order.action;
  HexId end = HEX_NONE;

  drafter->veteran->appraisal->plan->noise_seed = 0;
  do
    {
      end = order.action.hex;
      draft->actions[draft->n_actions++] = order.action;
      play_missing (drafter->state, order.action);
    }
  while (can_go_on (draft, drafter->state, start) &&
         veteran_go_on (drafter->veteran, drafter->state, &order));
  draft->deeds[draft->n_deeds++] = deed_of (first, end);
}

static void
make_one (Drafter *drafter, const CardState *start, gboolean with_other_purposes, Draft *draft)
{
  Plan *plan = drafter->veteran->appraisal->plan;
  guint64 seed = rng_next (&drafter->rng);

  state_copy (drafter->state, start);
  draft->n_actions = draft->n_deeds = 0;
  draft->regret = with_other_purposes ? PURPOSE_REGRET : 0;
  while (can_go_on (draft, drafter->state, start) && (draft->n_actions == 0 || has_time (drafter)))
    {
      plan->noise_seed = with_other_purposes ? seed : 0;

      Order order = choose (drafter, seed, draft);

      if (order.action.kind == ACTION_PASS)
        {
          draft->actions[draft->n_actions++] = order.action;
          draft->deeds[draft->n_deeds++] = deed_of (order.action, HEX_NONE);
          break;
        }
      add_order (drafter, start, order, draft);
    }
  plan->noise_seed = 0;
}

static gboolean
is_alike (const Draft *a, const Draft *b)
{
  for (int i = 0; i < a->n_deeds; i++)
    if (!draft_has (b, a->deeds[i]))
      return FALSE;
  return a->n_deeds == b->n_deeds;
}

/* Keeps those with the least regret, each in its best order. */
static int
offer (Draft *drafts, int n, const Draft *draft)
{
  int place = n;

  for (int i = 0; i < n; i++)
    if (is_alike (&drafts[i], draft))
      place = i;
  if (place == MAX_DRAFTS)
    for (int i = place = 1; i < n; i++)
      if (drafts[i].regret > drafts[place].regret)
        place = i;
  if (place == n || draft->regret < drafts[place].regret)
    drafts[place] = *draft;
  return MAX (n, place + 1);
}

/* The first tries each do without one of `veteran`'s deeds. Later ones do without a few of any
 * draft's, and stray further. */
static void
vary (Drafter *drafter, int try, const Draft *drafts, int n_drafts)
{
  if (try < MIN (drafts[0].n_deeds, TRIES / 8))
    {
      drafter->shunned[0] = drafts[0].deeds[try];
      drafter->n_shunned = 1;
      return;
    }
  drafter->daring = 1 + MOST_DARING * try / TRIES;
  drafter->n_shunned = rng_below (&drafter->rng, MAX_SHUNNED + 1);
  for (int i = 0; i < drafter->n_shunned; i++)
    {
      const Draft *draft = &drafts[i == 0 ? 0 : rng_below (&drafter->rng, n_drafts)];

      drafter->shunned[i] = draft->deeds[rng_below (&drafter->rng, draft->n_deeds)];
    }
}

int
drafts_make (Veteran *veteran, const CardState *state, Rng *rng, gint64 work, Draft *drafts)
{
  g_autofree CardState *scratch = state_new (state->board);
  Drafter drafter = {
    .veteran = veteran, .state = scratch, .rng = *rng, .limit = veteran->appraisal->work + work
  };
  int n = 1;

  make_one (&drafter, state, FALSE, &drafts[0]);
  for (int i = 0; i < TRIES && has_time (&drafter); i++)
    {
      Draft draft;

      vary (&drafter, i, drafts, n);
      make_one (&drafter, state, drafter.daring > 0 && i % 3 == 0, &draft);
      if (has_time (&drafter))
        n = offer (drafts, n, &draft);
    }
  return n;
}
