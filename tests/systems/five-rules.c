/* The sides take turns to put a stone on an empty hex, or to pass. A line wins, and two passes in
 * a row draw. Nothing is secret, and each action is one event. */
#include "systems/five.h"

#define MAX_HEXES (FIVE_MAX_SPAN * FIVE_MAX_SPAN)

typedef struct
{
  int actions;
  int passes; /* in a row */
  SideId winner;
  SideId stones[MAX_HEXES];
} Position;

typedef struct
{
  Game parent;
  Position position;
} Five;

typedef struct
{
  View parent;
  Position position;
} FiveView;

Action
five_action (HexId hex)
{
  return (Action){ { hex } };
}

/* Positions */

static const Position *
position_of (const Game *game)
{
  return &((const Five *) game)->position;
}

static const Position *
position_in (const View *view)
{
  return &((const FiveView *) view)->position;
}

static SideId
side_to_act (const Position *position)
{
  return position->winner == SIDE_NONE && position->passes < 2 ? position->actions % 2 : SIDE_NONE;
}

static gboolean
is_legal (const Position *position, const Grid *grid, SideId side, HexId hex, GError **error)
{
  if (side != SIDE_NONE && side == side_to_act (position) &&
      (hex == HEX_NONE ||
       (hex >= 0 && hex < grid_size (grid) && position->stones[hex] == SIDE_NONE)))
    return TRUE;
  g_set_error_literal (error, RULES_ERROR, RULES_ERROR_REFUSED, "No stone can go there now.");
  return FALSE;
}

static int
count_beyond (const Position *position, const Grid *grid, HexId hex, Direction direction)
{
  int count = 0;

  for (HexId next = grid_neighbour (grid, hex, direction);
       next != HEX_NONE && position->stones[next] == position->stones[hex];
       next = grid_neighbour (grid, next, direction))
    count++;
  return count;
}

static void
play (Position *position, const Scenario *scenario, HexId hex)
{
  SideId side = side_to_act (position);

  position->actions++;
  position->passes = hex == HEX_NONE ? position->passes + 1 : 0;
  if (hex == HEX_NONE)
    return;
  position->stones[hex] = side;
  for (Direction direction = 0; direction < N_DIRECTIONS / 2; direction++)
    if (1 + count_beyond (position, &scenario->grid, hex, direction) +
            count_beyond (position, &scenario->grid, hex, direction_opposite (direction)) >=
        ((const FiveScenario *) scenario->part)->line)
      position->winner = side;
}

/* Games */

static void
validate (const Scenario *scenario, Problems *problems)
{
  if (scenario->sides->len != 2)
    problems_add (problems, scenario->line, "Five in a row needs two sides");
}

static Game *
game_at (const Scenario *scenario, const Position *position)
{
  Five five = { { &five_rules, scenario_ref (scenario) }, *position };

  return g_memdup2 (&five, sizeof five);
}

static Game *
blank (const Scenario *scenario, guint64 seed G_GNUC_UNUSED)
{
  Position empty = { .winner = SIDE_NONE };

  for (HexId hex = 0; hex < MAX_HEXES; hex++)
    empty.stones[hex] = SIDE_NONE;
  return game_at (scenario, &empty);
}

static Game *
blank_like (const Game *model, guint64 seed)
{
  return blank (model->scenario, seed);
}

static void
start (Game *game G_GNUC_UNUSED, GArray *events G_GNUC_UNUSED)
{
}

static Game *
copy (const Game *game)
{
  return game_at (game->scenario, position_of (game));
}

static void
free_game (Game *game)
{
  scenario_unref ((Scenario *) game->scenario);
  g_free (game);
}

static Status
status (const Game *game)
{
  const Position *position = position_of (game);

  return (Status){ 1 + position->actions / 2, side_to_act (position), position->winner, 0 };
}

static Event
event_at (SideId side, HexId hex)
{
  return (Event){ .role = ROLE_ACTION, .side = side, .from = HEX_NONE, .to = hex };
}

static gboolean
apply (Game *game, SideId side, Action action, GArray *events, GError **error)
{
  Event event = event_at (side, action.detail[0]);

  if (!is_legal (position_of (game), &game->scenario->grid, side, event.to, error))
    return FALSE;
  play (&((Five *) game)->position, game->scenario, event.to);
  if (events != NULL)
    g_array_append_val (events, event);
  return TRUE;
}

static Action
pass (void)
{
  return five_action (HEX_NONE);
}

static ActionRole
action_role (Action action)
{
  return action.detail[0] == HEX_NONE ? ACTION_ROLE_PASS : ACTION_ROLE_PLAY;
}

static gboolean
must_pass (const Game *game)
{
  for (HexId hex = 0; hex < grid_size (&game->scenario->grid); hex++)
    if (position_of (game)->stones[hex] == SIDE_NONE)
      return FALSE;
  return TRUE;
}

static gboolean
is_resumable (const Game *game G_GNUC_UNUSED)
{
  return TRUE;
}

static GBytes *
checkpoint (const Game *game G_GNUC_UNUSED)
{
  return g_bytes_new (NULL, 0);
}

static gboolean
revealed (GBytes *before G_GNUC_UNUSED, const Game *game G_GNUC_UNUSED, SideId side G_GNUC_UNUSED)
{
  return FALSE;
}

static gboolean
recall (Game *game, const Event *event)
{
  return apply (game, event->side, five_action (event->to), NULL, NULL);
}

static gboolean
same_position (const Game *past, const Game *game)
{
  return memcmp (position_of (past), position_of (game), sizeof (Position)) == 0;
}

/* XML */

static void
write_event (const Event *event, const Scenario *scenario, XmlWriter *writer)
{
  xml_open (writer, "stone");
  xml_put_int (writer, "side", event->side);
  xml_put_hex (writer, "hex", &scenario->grid, event->to);
  xml_close (writer);
}

static gboolean
read_event (Event *event, const Scenario *scenario, xmlNode *element)
{
  SideId side = xml_int (element, "side", 0, 1, XML_REQUIRED);

  *event = event_at (side, xml_hex (element, "hex", &scenario->grid, FALSE));
  return !xml_has_errors (element);
}

static void
write_action (Action action, const Scenario *scenario, XmlWriter *writer)
{
  xml_put_hex (writer, "hex", &scenario->grid, action.detail[0]);
}

static Action
read_action (const Scenario *scenario, xmlNode *element)
{
  return five_action (xml_hex (element, "hex", &scenario->grid, FALSE));
}

static void
write_position (const Position *position, const Scenario *scenario, XmlWriter *writer)
{
  xml_put_int (writer, "actions", position->actions);
  xml_put_int (writer, "passes", position->passes);
  xml_put_int_unless (writer, "winner", position->winner, SIDE_NONE);
  for (HexId hex = 0; hex < grid_size (&scenario->grid); hex++)
    if (position->stones[hex] != SIDE_NONE)
      {
        Event stone = event_at (position->stones[hex], hex);

        write_event (&stone, scenario, writer);
      }
}

static void
write_game (const Game *game, XmlWriter *writer)
{
  write_position (position_of (game), game->scenario, writer);
}

static gboolean
read_game (Game *game, xmlNode *element)
{
  Position *position = &((Five *) game)->position;
  Event stone;

  position->actions = xml_int (element, "actions", 0, 2 * MAX_HEXES + 2, XML_REQUIRED);
  position->passes = xml_int (element, "passes", 0, 2, XML_REQUIRED);
  position->winner = xml_int (element, "winner", 0, 1, SIDE_NONE);
  XML_FOREACH (child, element, "stone")
    if (read_event (&stone, game->scenario, child) && stone.to != HEX_NONE)
      position->stones[stone.to] = stone.side;
  return !xml_has_errors (element);
}

/* Views */

static gboolean
filter_event (const Event *event, SideId side G_GNUC_UNUSED, Event *seen)
{
  if (seen != NULL)
    *seen = *event;
  return TRUE;
}

static View *
observe (const Game *game, SideId side)
{
  FiveView *view = g_new (FiveView, 1);

  *view = (FiveView){ { &five_rules, scenario_ref (game->scenario), NULL, side, status (game), 0 },
                      *position_of (game) };
  g_atomic_ref_count_init (&view->parent.refs);
  return &view->parent;
}

static void
clear_view (View *view)
{
  scenario_unref ((Scenario *) view->scenario);
}

static gboolean
check (const View *view, Action action, GError **error)
{
  return is_legal (position_in (view), &view->scenario->grid, view->side, action.detail[0], error);
}

static void
choices (const View *view, UnitId unit, GArray *actions)
{
  for (HexId hex = HEX_NONE; unit == UNIT_NONE && hex < grid_size (&view->scenario->grid); hex++)
    {
      Action action = five_action (hex);

      if (check (view, action, NULL))
        g_array_append_val (actions, action);
    }
}

static Game *
sample (const View *view, guint64 seed G_GNUC_UNUSED)
{
  return game_at (view->scenario, position_in (view));
}

static void
write_view (const View *view, XmlWriter *writer)
{
  write_position (position_in (view), view->scenario, writer);
}

static View *
read_view (const Scenario *scenario, const View *model G_GNUC_UNUSED, SideId side, xmlNode *element)
{
  g_autoptr (Game) game = blank (scenario, 0);

  return read_game (game, element) ? observe (game, side) : NULL;
}

const RuleSystem five_rules = {
  .validate = validate,
  .blank = blank,
  .blank_like = blank_like,
  .start = start,
  .copy = copy,
  .free = free_game,
  .status = status,
  .observe = observe,
  .apply = apply,
  .pass = pass,
  .action_role = action_role,
  .must_pass = must_pass,
  .checkpoint = checkpoint,
  .revealed = revealed,
  .recall = recall,
  .same_position = same_position,
  .write = write_game,
  .read = read_game,
  .write_event = write_event,
  .read_event = read_event,
  .filter_event = filter_event,
  .write_action = write_action,
  .read_action = read_action,
  .clear_view = clear_view,
  .choices = choices,
  .check = check,
  .sample = sample,
  .write_view = write_view,
  .read_view = read_view,
  .is_resumable = is_resumable,
};
