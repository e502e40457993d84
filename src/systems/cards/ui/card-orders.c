#include "config.h"

#include "systems/cards/ui/card-orders.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/arrays.h"
#include "systems/cards/ui/card-march.h"
#include "systems/cards/ui/card-words.h"

/* An enemy that comes into sight within so many hexes ends a march. */
#define NEAR 4

typedef struct
{
  UnitId unit;
  HexId goal;
  guint n_events; /* an undo that leaves fewer takes the order back */
  GArray *route;  /* of RouteStep, for the present view */
  HexId next;     /* where March would take it now, or HEX_NONE */
} Journey;

/* Two people at one screen each have their own. */
typedef struct
{
  GArray *journeys;
  gboolean marching;
  gboolean waiting;
  guint sent_at; /* how many events there were when either last sent something, plus 1 */
  char *news;
  /* As of the side's last decision: */
  guint n_events;
  gboolean in_sight[CARD_MAX_PIECES];
} SideOrders;

struct Orders
{
  SideOrders of[CARD_SIDES];
  gboolean reviewed; /* for the present view */
};

static void
journey_clear (Journey *journey)
{
  g_array_unref (journey->route);
}

Orders *
card_orders_new (void)
{
  Orders *orders = g_new0 (Orders, 1);

  for (SideId side = 0; side < CARD_SIDES; side++)
    orders->of[side].journeys = owning_array_new (sizeof (Journey), (GDestroyNotify) journey_clear);
  return orders;
}

void
card_orders_free (Orders *orders)
{
  for (SideId side = 0; side < CARD_SIDES; side++)
    {
      g_array_unref (orders->of[side].journeys);
      g_free (orders->of[side].news);
    }
  g_free (orders);
}

static SideOrders *
own_orders (const HfCardBoard *board)
{
  return &board->orders->of[MAX (0, view_side (board->view))];
}

static Journey *
journey_at (const HfCardBoard *board, int index)
{
  return &g_array_index (own_orders (board)->journeys, Journey, index);
}

static guint
count_events (const HfCardBoard *board)
{
  return hf_session_get_events (board->session)->len;
}

int
card_orders_count (const HfCardBoard *board)
{
  return hf_session_is_seated (board->session) && view_status (board->view).side != SIDE_NONE
             ? (int) own_orders (board)->journeys->len
             : 0;
}

int
card_orders_count_ready (const HfCardBoard *board)
{
  int count = 0;

  for (int i = 0; i < card_orders_count (board); i++)
    count += journey_at (board, i)->next != HEX_NONE;
  return count;
}

const GArray *
card_orders_route (const HfCardBoard *board, UnitId unit)
{
  for (int i = 0; i < card_orders_count (board); i++)
    if (journey_at (board, i)->unit == unit && journey_at (board, i)->route->len > 0)
      return journey_at (board, i)->route;
  return NULL;
}

gboolean
card_orders_is_waiting (const HfCardBoard *board)
{
  return hf_session_is_seated (board->session) && view_status (board->view).side != SIDE_NONE &&
         own_orders (board)->waiting;
}

const char *
card_orders_news (const HfCardBoard *board)
{
  return hf_session_is_seated (board->session) ? own_orders (board)->news : NULL;
}

/* What has changed */

/* Takes @news. Of several, the first is kept. */
static void
tell (HfCardBoard *board, char *news)
{
  SideOrders *own = own_orders (board);

  own->waiting = FALSE;
  if (own->news != NULL)
    g_free (news);
  else
    {
      own->news = news;
      hf_stage_describe_event (board->stage, news);
    }
}

static gboolean
is_sighted (const HfCardBoard *board, UnitId enemy)
{
  return board->scenario->variants[VARIANT_FOG] && board->units[enemy].where == WHERE_MAP &&
         !own_orders (board)->in_sight[enemy] && !card_board_owns (board, enemy);
}

static gboolean
is_in_contact (const HfCardBoard *board, UnitId unit)
{
  for (UnitId other = 0; other < board->n_units; other++)
    if (card_view_in_contact (board->view, unit, other))
      return TRUE;
  return FALSE;
}

static gboolean
is_change (const HfCardBoard *board, const CardEvent *event)
{
  switch (event->kind)
    {
    case EVENT_MOVE:
      return (event->to == HEX_NONE && !event->to_hidden) || is_in_contact (board, event->unit);
    case EVENT_FIRE:
    case EVENT_COVER:
    case EVENT_BUMP:
    case EVENT_CAPTURE:
    case EVENT_TURN:
      return TRUE;
    default:
      return card_event_is_effect (event);
    }
}

static int
weight_of (const CardEvent *event)
{
  return event->kind == EVENT_TURN ? 0 : 1 + event->hit + event->destroyed;
}

/* The gravest thing since the last decision that the player would want to look at, or NULL. */
static char *
describe_change (const HfCardBoard *board)
{
  const GArray *events = hf_session_get_events (board->session);
  const CardEvent *gravest = NULL;

  for (guint i = own_orders (board)->n_events; i < events->len; i++)
    if (is_change (board, card_event_at (events, i)) &&
        (gravest == NULL || weight_of (card_event_at (events, i)) > weight_of (gravest)))
      gravest = card_event_at (events, i);
  if (gravest != NULL && gravest->kind == EVENT_MOVE && gravest->to != HEX_NONE)
    return g_strdup_printf (_ ("%s came within range"),
                            card_words_unit (board->scenario, gravest->unit));
  if (gravest != NULL)
    return card_words_event (board->scenario, gravest);
  for (UnitId unit = 0; unit < board->n_units; unit++)
    if (is_sighted (board, unit))
      return g_strdup_printf (_ ("%s came into sight"), card_words_unit (board->scenario, unit));
  return NULL;
}

/* Why the march of @unit ends, in a sentence, or NULL. */
static char *
describe_alarm (const HfCardBoard *board, UnitId unit)
{
  const GArray *events = hf_session_get_events (board->session);
  const char *name = card_words_unit (board->scenario, unit);
  HexId hex = board->units[unit].hex;

  for (guint i = own_orders (board)->n_events; i < events->len; i++)
    {
      const CardEvent *event = card_event_at (events, i);

      if (event->kind == EVENT_FIRE && event->target == unit)
        return g_strdup_printf (_ ("%s stopped under fire."), name);
      if (event->kind == EVENT_MOVE && card_view_in_contact (board->view, unit, event->unit))
        return g_strdup_printf (_ ("%s stopped, because an enemy came within range."), name);
    }
  for (UnitId enemy = 0; hex != HEX_NONE && enemy < board->n_units; enemy++)
    if (is_sighted (board, enemy) &&
        (grid_distance (&board->scenario->grid, hex, board->units[enemy].hex) <= NEAR ||
         card_view_in_contact (board->view, unit, enemy)))
      return g_strdup_printf (_ ("%s stopped, because an enemy came into sight."), name);
  return NULL;
}

/* Marches */

/* Whether an enemy on the map could hit @unit in @hex that cannot where it is. */
static gboolean
is_new_danger (const HfCardBoard *board, UnitId unit, HexId hex)
{
  g_autoptr (GArray) threats = card_view_threats (board->view, unit, hex);
  gboolean faced[CARD_MAX_PIECES] = { FALSE };

  if (board->units[unit].where == WHERE_MAP)
    {
      g_autoptr (GArray) here = card_view_threats (board->view, unit, board->units[unit].hex);

      for (guint i = 0; i < here->len; i++)
        faced[g_array_index (here, ThreatReport, i).enemy] = TRUE;
    }
  for (guint i = 0; i < threats->len; i++)
    if (g_array_index (threats, ThreatReport, i).from != HEX_NONE &&
        !faced[g_array_index (threats, ThreatReport, i).enemy])
      return TRUE;
  return FALSE;
}

/* The farthest hex of the route that the unit can reach now, or HEX_NONE. One that is @wary pays
 * for only its first step, and walks into no new fire. */
static HexId
find_leg (const HfCardBoard *board, const Journey *journey, gboolean wary)
{
  g_autoptr (GArray) ways = card_view_ways (board->view, journey->unit);
  int price = ways->len > 0 ? g_array_index (ways, WayStep, 0).points : 0;

  for (guint i = journey->route->len; i > 0; i--)
    {
      HexId hex = g_array_index (journey->route, RouteStep, i - 1).hex;
      const WayStep *way = card_march_find (ways, hex);

      if (way != NULL &&
          (!wary || (way->points <= price && !is_new_danger (board, journey->unit, hex))))
        return hex;
    }
  return HEX_NONE;
}

/* FALSE if the march is over. */
static gboolean
review_journey (HfCardBoard *board, Journey *journey)
{
  const UnitReport *report = &board->units[journey->unit];
  const char *name = card_words_unit (board->scenario, journey->unit);

  if (count_events (board) < journey->n_events ||
      (report->where != WHERE_MAP && report->where != WHERE_WING))
    return FALSE;

  char *news = report->hex == journey->goal ? g_strdup_printf (_ ("%s arrived."), name)
                                            : describe_alarm (board, journey->unit);

  if (news == NULL && journey->route->len == 0)
    news = g_strdup_printf (_ ("%s stopped, because the way is blocked."), name);
  if (news == NULL && !report->moved)
    {
      journey->next = find_leg (board, journey, TRUE);
      if (journey->next == HEX_NONE && find_leg (board, journey, FALSE) != HEX_NONE &&
          is_new_danger (board, journey->unit, g_array_index (journey->route, RouteStep, 0).hex))
        news = g_strdup_printf (_ ("%s stopped short of the enemy’s fire."), name);
    }
  if (news == NULL)
    return TRUE;
  tell (board, news);
  return FALSE;
}

static void
review (HfCardBoard *board)
{
  SideOrders *own = own_orders (board);
  g_autofree char *change = own->waiting || own->marching ? describe_change (board) : NULL;

  for (int i = 0; i < card_orders_count (board); i++)
    if (!review_journey (board, journey_at (board, i)))
      g_array_remove_index (own->journeys, i--);
  if (change != NULL)
    {
      own->marching = FALSE;
      /* Translators: something that has happened, such as "Tiger hit 119th Infantry". */
      tell (board, g_strdup_printf (_ ("Over to you: %s"), change));
    }
  own->n_events = count_events (board);
  for (UnitId unit = 0; unit < board->n_units; unit++)
    own->in_sight[unit] = board->units[unit].where == WHERE_MAP;
  board->orders->reviewed = TRUE;
}

void
card_orders_renew (HfCardBoard *board)
{
  SideOrders *own = own_orders (board);

  board->orders->reviewed = FALSE;
  if (!hf_session_is_seated (board->session) || count_events (board) < own->n_events)
    card_orders_interrupt (board);
  for (int i = 0; i < card_orders_count (board); i++)
    {
      Journey *journey = journey_at (board, i);

      g_array_unref (journey->route);
      journey->route = card_view_route (board->view, journey->unit, journey->goal);
      journey->next = HEX_NONE;
    }
}

static void
carry_on (HfCardBoard *board)
{
  SideOrders *own = own_orders (board);

  if ((!own->marching && !own->waiting) || hf_session_get_frame (board->session)->passing)
    {
      own->marching = FALSE;
      return;
    }
  /* The last request came to nothing, and so would this one. */
  if (own->sent_at == count_events (board) + 1)
    {
      card_orders_interrupt (board);
      card_board_changed (board);
      return;
    }
  own->sent_at = count_events (board) + 1;
  for (int i = 0; i < card_orders_count (board); i++)
    if (journey_at (board, i)->next != HEX_NONE)
      {
        card_board_march (board, journey_at (board, i)->unit, journey_at (board, i)->next);
        return;
      }
  own->marching = FALSE;
  if (own->waiting)
    card_board_pass (board);
}

void
card_orders_follow (HfCardBoard *board)
{
  SideOrders *own = own_orders (board);

  if (!card_board_is_deciding (board))
    own->marching = FALSE;
  if (!hf_session_can_act (board->session) || board->march.hexes->len > 0)
    return;
  if (!board->orders->reviewed)
    {
      gboolean shows = own->waiting || own->marching || card_orders_count (board) > 0;

      review (board);
      if (shows)
        card_board_changed (board);
    }
  carry_on (board);
}

/* The player's part */

GArray *
card_orders_plan (const HfCardBoard *board, UnitId unit, HexId goal)
{
  if (goal == HEX_NONE || !card_board_owns (board, unit) || !card_board_is_deciding (board) ||
      view_status (board->view).turn == 0 || !card_board_is_ground (board, unit))
    return NULL;

  const UnitReport *report = &board->units[unit];
  gboolean on_map = report->where == WHERE_MAP;

  /* For these the rules' own reason is of more use. */
  if ((!report->ready && (!on_map || report->moved || report->fired)) ||
      (on_map && grid_distance (&board->scenario->grid, report->hex, goal) <= 1))
    return NULL;

  g_autoptr (GArray) route = card_view_route (board->view, unit, goal);

  return route->len > 1 ? g_steal_pointer (&route) : NULL;
}

gboolean
card_orders_send (HfCardBoard *board, UnitId unit, HexId goal)
{
  Journey journey = { unit, goal, count_events (board), NULL, HEX_NONE };

  if (hf_session_can_act (board->session))
    journey.route = card_orders_plan (board, unit, goal);
  if (journey.route == NULL)
    return FALSE;

  HexId leg = find_leg (board, &journey, FALSE);

  journey.n_events += leg != HEX_NONE;
  card_orders_cancel (board, unit);
  g_array_append_val (own_orders (board)->journeys, journey);
  g_signal_emit_by_name (board, "moved-on");
  card_board_select (board, UNIT_NONE, FALSE);
  if (leg != HEX_NONE)
    card_board_march (board, unit, leg);
  return TRUE;
}

void
card_orders_cancel (HfCardBoard *board, UnitId unit)
{
  for (int i = 0; i < card_orders_count (board); i++)
    if (journey_at (board, i)->unit == unit)
      g_array_remove_index (own_orders (board)->journeys, i);
}

static void
begin (HfCardBoard *board, gboolean *order)
{
  hf_session_hurry (board->session);
  g_signal_emit_by_name (board, "moved-on");
  card_board_select (board, UNIT_NONE, FALSE);
  own_orders (board)->sent_at = 0;
  *order = TRUE;
  card_board_changed (board);
  card_orders_follow (board);
}

void
card_orders_march (HfCardBoard *board)
{
  begin (board, &own_orders (board)->marching);
}

void
card_orders_wait (HfCardBoard *board)
{
  begin (board, &own_orders (board)->waiting);
}

void
card_orders_interrupt (HfCardBoard *board)
{
  SideOrders *own = own_orders (board);

  own->marching = own->waiting = FALSE;
  g_clear_pointer (&own->news, g_free);
}
