#include "config.h"

#include "systems/conquest/ui/conquest-prompt.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/ui/conquest-words.h"
#include "widgets/labels.h"

/* So many waiting units that the player is told how to order them together. */
#define CROWD 6

const char *
conquest_prompt_risk (Risk risk)
{
  switch (risk)
    {
    case RISK_RUNS_DRY:
      return _ ("Its supplies will run out on the way.");
    case RISK_NO_RETURN:
      return _ ("It will not have the supplies to come back.");
    case RISK_WAR:
      return _ ("This attack would start a war.");
    case RISK_LEAVES_MAP:
      return _ ("It will leave the map for good.");
    default:
      return NULL;
    }
}

static void
add_odds (GString *phrases, Odds odds)
{
  if (odds.hit > 0 && odds.damage >= odds.hp_left)
    phrases_add (phrases, _ ("%d%% to hit, which destroys it"), odds.hit);
  else if (odds.hit > 0)
    phrases_add (phrases, _ ("%d%% to hit for %d"), odds.hit, odds.damage);
  if (odds.counter > 0)
    phrases_add (phrases, _ ("%d%% to be hit back for %d"), odds.counter, odds.counter_damage);
  else
    phrases_add (phrases, "%s", _ ("No counterattack"));
  if (odds.capture > 0)
    phrases_add (phrases,
                 odds.fatal_failure ? _ ("%d%% to capture, and failing is fatal")
                                    : _ ("%d%% to capture"),
                 odds.capture);
}

static void
add_arrival (GString *phrases, int turns)
{
  if (turns == 0)
    phrases_add (phrases, "%s", _ ("Arrives this turn"));
  else
    phrases_add (phrases, ngettext ("Arrives in %d turn", "Arrives in %d turns", turns), turns);
}

static void
add_crossing (GString *phrases, const HfConquestBoard *board)
{
  const SideState *side_state = board->known->side_state;
  const Course *course = board->intent.course;

  if (course->boards == 0)
    add_arrival (phrases, course->turns);
  else if (!side_state_has_ferry (side_state,
                                  side_state_get (side_state, board->intent.command.unit)->type))
    phrases_add (phrases, "%s", _ ("It will wait on the shore until you have a transport"));
  else
    phrases_add (phrases,
                 ngettext ("A transport fetches it: %d turn at best",
                           "A transport fetches it: %d turns at best", course->turns),
                 course->turns);
}

static gboolean
is_on_own_unit (const HfConquestBoard *board)
{
  return !board->pointer.by_key &&
         side_state_top (board->known->side_state, board->pointer.hex) != NULL;
}

static const char *
invitation (const HfConquestBoard *board)
{
  switch (board->intent.kind)
    {
    case INTENT_ATTACK:
      return _ ("Click to attack");
    case INTENT_GO_AND_ATTACK:
      return _ ("Click to go and attack");
    case INTENT_APPROACH:
      return board->intent.has_odds && intent_has_enemy (board->known, board->pointer.hex)
                 ? _ ("Click to go up to it, Ctrl+click to attack")
                 : _ ("Click to go up to it");
    case INTENT_VOYAGE:
      return is_on_own_unit (board) ? _ ("Click to select, right-click to go there")
                                    : _ ("Click to cross the sea");
    case INTENT_LAND:
      return is_on_own_unit (board) ? _ ("Click to select, right-click to land there")
                                    : _ ("Click to land there with all aboard");
    case INTENT_BOARD:
      return board->pointer.by_key ? _ ("Enter to go there, V to select")
                                   : _ ("Click to select, right-click to go there");
    case INTENT_PICK_UP:
      return board->pointer.by_key ? _ ("Enter to pick it up, V to select")
                                   : _ ("Click to select, right-click to pick it up");
    default:
      return is_on_own_unit (board) ? _ ("Click to select, right-click to go there")
                                    : _ ("Click to go");
    }
}

static char *
prompt_intent (const HfConquestBoard *board)
{
  const Intent *intent = &board->intent;
  GString *phrases = g_string_new (invitation (board));

  if (intent->way != NULL)
    add_arrival (phrases,
                 g_array_index (intent->way->points, Waypoint, intent->way->points->len - 1).turn);
  if (intent->course != NULL)
    add_crossing (phrases, board);
  if (intent->has_odds)
    add_odds (phrases, intent->odds);
  if (intent->unarmed)
    phrases_add (phrases, "%s", _ ("This unit has no ammunition for that attack."));
  if (intent->risk != RISK_NONE)
    phrases_add (phrases, "%s", conquest_prompt_risk (intent->risk));
  return g_string_free (phrases, FALSE);
}

static const char *
prompt_aim (PendingOrder aim)
{
  if (aim.rally)
    return _ ("Click where new units are to go, or the builder for nowhere. Escape cancels.");
  switch (aim.order)
    {
    case ORDER_ATTACK:
      return _ ("Click the hex to attack. Escape cancels.");
    case ORDER_LAND:
      return _ ("Click the beach to land on. Escape cancels.");
    case ORDER_FERRY:
      return _ ("Click where the ferry is to land the troops that it loads here. Escape cancels.");
    case ORDER_GO:
      return _ ("Click the hex to go to. Escape cancels.");
    case ORDER_PATROL:
      return _ ("Click the far end of the patrol. Escape cancels.");
    case ORDER_FOLLOW:
      return _ ("Click the unit to follow. Escape cancels.");
    case ORDER_JOIN:
      return _ ("Click the unit to board. Escape cancels.");
    case ORDER_COAST:
      return _ ("Click the way to set off, with the coast on the right. Escape cancels.");
    default:
      return _ ("Click the way to head. Escape cancels.");
    }
}

static char *
prompt_watcher (const HfConquestBoard *board)
{
  Status status = view_status (board->view);
  const char *mover = conquest_words_side (board->view, status.side);

  if (status.side == SIDE_NONE)
    return g_strdup (_ ("The game is over."));
  if (status.out & side_bit (view_side (board->view)))
    return g_strdup_printf (_ ("The %s side is out of the game, and the others fight on."),
                            conquest_words_side (board->view, view_side (board->view)));
  return g_strdup_printf (
      hf_session_is_seated (board->session) &&
              !(hf_session_get_frame (board->session)->people & side_bit (status.side))
          ? _ ("The %s side is moving. Escape skips to your turn.")
          : _ ("The %s side is moving."),
      mover);
}

char *
conquest_prompt (const HfConquestBoard *board)
{
  const Unit *unit = conquest_board_unit (board);
  IntentKind kind = board->intent.kind;

  if (hf_session_is_skipping (board->session))
    return g_strdup (_ ("Turns end by themselves until something needs you. Escape stops them."));
  if (!conquest_board_is_deciding (board))
    return prompt_watcher (board);
  if (board->box != BOX_NONE)
    return g_strdup (
        board->box == BOX_WAKE
            ? _ ("Drag a box round the units to wake, or click two corners. Escape cancels.")
            : _ ("Drag a box round the units to select, or click two corners. Escape cancels."));
  if (board->aim.order != ORDER_NONE)
    return g_strdup (prompt_aim (board->aim));
  if (kind == INTENT_REFUSED &&
      side_state_top (board->known->side_state, board->pointer.hex) == NULL)
    return g_strdup (board->intent.refusal);
  if (kind != INTENT_NONE && kind != INTENT_REFUSED)
    return prompt_intent (board);
  if (conquest_board_wants_product (board))
    return g_strdup (_ ("Choose what to build here."));
  if (unit != NULL && board->company->len > 0)
    return g_strdup (world_tables_is_mobile (board->known->side_state->tables, unit->type)
                         ? _ ("Click a hex to send them all there, or an enemy to attack it.")
                         : _ ("Right-click a hex to send all that they build there."));
  if (unit != NULL && conquest_view_needs_orders (board->known, unit))
    return g_strdup (
        board->n_waiting >= CROWD
            ? _ ("Click a hex to send this unit there. Shift+drag selects many at once.")
            : _ ("Click a hex to send this unit there, or give it an order."));
  if (board->n_waiting > 0)
    return g_strdup (_ ("N brings up the next unit that is waiting for orders."));
  return g_strdup (_ ("No unit needs orders. End the turn, or skip ahead until one does."));
}

/* Hexes */

/* As the map shows it: once the game is over, nothing is unexplored. */
static int
shown_terrain (const HfConquestBoard *board, HexId hex)
{
  int terrain = board->known->side_state->terrain[hex];

  return terrain == TERRAIN_UNKNOWN && conquest_view_is_whole (board->known)
             ? view_scenario (board->view)->terrain[hex]
             : terrain;
}

char *
conquest_prompt_hex_title (const HfConquestBoard *board, HexId hex)
{
  const SideState *side_state = board->known->side_state;
  const SeenUnit *other = side_state_seen_unit (side_state, hex);
  int terrain = shown_terrain (board, hex);

  if (side_state_top (side_state, hex) != NULL)
    return conquest_words_unit (board->view, side_state_top (side_state, hex));
  if (other != NULL)
    return conquest_words_capitalise (conquest_words_unit_ref (
        board->view, other->type, other->side, side_state_name (side_state, other->name)));
  if (terrain == TERRAIN_UNKNOWN)
    return g_strdup (_ ("Unexplored"));
  return conquest_words_type (board->scenario, AXIS_TERRAIN, terrain);
}

static void
add_seen_unit (GString *phrases, const HfConquestBoard *board, const SeenUnit *other)
{
  const PublicState *public_state = &board->known->public_state;
  SideId side = view_side (board->view);

  if (other->sighting.contact != CONTACT_SEEN)
    phrases_add (phrases, _ ("Last seen in turn %d"), other->sighting.time);
  if (other->damage > 0)
    phrases_add (phrases, _ ("At most %d of %d hit points"),
                 board->period->hp[other->type] - other->damage, board->period->hp[other->type]);
  if (side != SIDE_NONE && other->side != SIDE_NONE &&
      !sides_at_war (public_state, side, other->side))
    phrases_add (phrases, "%s",
                 sides_allied (public_state, side, other->side) ? _ ("Allied") : _ ("At peace"));
}

static void
add_going (GString *phrases, const HfConquestBoard *board, const Unit *unit, int terrain)
{
  int cost = step_cost (board->period, unit->type, terrain, TYPE_NONE);
  int defense = board->period->defense[terrain][unit->type];

  if (!world_tables_is_open (board->known->side_state->tables, terrain, unit->type))
    return;
  phrases_add (phrases, ngettext ("%d move to enter", "%d moves to enter", cost), cost);
  if (defense > 0)
    phrases_add (phrases, _ ("%d%% harder to hit"), defense);
}

char *
conquest_prompt_hex_detail (const HfConquestBoard *board, HexId hex)
{
  const SideState *side_state = board->known->side_state;
  const Unit *own = side_state_top (side_state, hex);
  const SeenUnit *other = side_state_seen_unit (side_state, hex);
  int terrain = shown_terrain (board, hex);
  GString *phrases = g_string_new (grid_name (&board->scenario->grid, hex).text);

  if (terrain != TERRAIN_UNKNOWN && (own != NULL || other != NULL))
    phrases_add (phrases, "%s", scenario_type_name (board->scenario, AXIS_TERRAIN, terrain));
  if (own != NULL && !hf_session_get_frame (board->session)->past)
    {
      g_autofree char *activity = conquest_words_activity (board->view, own);

      phrases_add (phrases, "%s", activity);
    }
  else if (other != NULL)
    add_seen_unit (phrases, board, other);
  else if (terrain != TERRAIN_UNKNOWN && board->selected != UNIT_NONE)
    add_going (phrases, board, conquest_board_unit (board), terrain);
  return g_string_free (phrases, FALSE);
}

char *
conquest_prompt_describe_cursor (const HfConquestBoard *board)
{
  HexId hex = hf_map_view_get_cursor (board->map);
  g_autofree char *title = conquest_prompt_hex_title (board, hex);
  g_autofree char *detail = conquest_prompt_hex_detail (board, hex);

  return g_strjoin (", ", title, detail, NULL);
}
