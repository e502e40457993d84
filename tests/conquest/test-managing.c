/* Queues, rally points, groups, names and gifts. */
#include "conquest/lab.h"

#define BUILDING "true all-seen 2 [ s b p ] c make true c maker 9 [ s b p ] c capacity "

static void
reload (Lab *lab)
{
  g_autoptr (Conquest) saved = lab->game;

  lab->game = assert_reloads (saved);
}

static gboolean
queue (Lab *lab, const char *place, int type)
{
  Command command = command_make (COMMAND_QUEUE, lab_unit (lab, place)->id);

  command.type = type;
  return lab_try (lab, command);
}

/* The letters of what has been built, in order. The caller frees them. */
static char *
list_built (const Lab *lab)
{
  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < lab->reports->len; i++)
    if (g_array_index (lab->reports, Report, i).kind == REPORT_BUILT)
      g_string_append_c (letters, "sbp"[g_array_index (lab->reports, Report, i).who.type]);
  return g_string_free (letters, FALSE);
}

static void
test_queue (void)
{
  for (int asks = FALSE; asks <= TRUE; asks++)
    {
      g_autoptr (Lab) lab = lab_new (BUILDING, "c0@0204");

      g_assert_true (queue (lab, "0204", BOAT) && queue (lab, "0204", PLANE) &&
                     queue (lab, "0204", SOLDIER));
      g_assert_true (!asks || queue (lab, "0204", TYPE_NONE));
      reload (lab);
      lab_play (lab, "T T T T T T T T T T");

      g_autofree char *built = list_built (lab);

      g_assert_cmpstr (built, ==, asks ? "bps" : "bpsss");
      g_assert_cmpint (conquest_view_needs_product (lab_view (lab, 0), lab_unit (lab, "0204")), ==,
                       asks);
    }
}

static void
test_queue_limits (void)
{
  g_autoptr (Lab) lab = lab_new (BUILDING, "c0@0204");

  lab_play (lab, "0204+s T");
  for (int i = 0; i < MAX_QUEUED; i++)
    g_assert_true (queue (lab, "0204", PLANE));
  g_assert_false (queue (lab, "0204", PLANE));
  lab_play (lab, "0204+s");
  g_assert_false (queue (lab, "0204", KEEP));
  g_assert_cmpint (lab_unit (lab, "0204")->n_queued, ==, 0);
  g_assert_cmpint (lab_unit (lab, "0204")->work_left, ==, 1);
}

static void
test_rally (void)
{
  g_autoptr (Lab) lab = lab_new (BUILDING, "c0@0204 s0@0304");
  Command rally =
      command_order (lab_unit (lab, "0204")->id, ORDER_VOYAGE, lab_hex (lab, "0702"), UNIT_NONE);

  rally.kind = COMMAND_RALLY;
  lab_do (lab, rally);
  lab_play (lab, "0304>0204 0204+b");
  queue (lab, "0204", SOLDIER);
  reload (lab);
  lab_play (lab, "T T T T T T T");
  g_assert_cmpint (lab_unit (lab, "0702")->order.kind, ==, ORDER_SENTRY);
  /* Neither the visitor nor the transport has been sent. */
  g_assert_cmpint (lab_unit (lab, "0204.1")->order.kind, ==, ORDER_NONE);
  g_assert_cmpint (lab_unit (lab, "0204.2")->type, ==, BOAT);
  g_assert_cmpint (lab_unit (lab, "0204.2")->order.kind, ==, ORDER_NONE);

  rally.order = ORDER_NONE;
  lab_do (lab, rally);
  g_assert_cmpuint (conquest_side_state (lab->game, 0)->standing->len, ==, 0);
}

static gboolean
name (Lab *lab, CommandKind kind, const char *place, const char *text)
{
  Command command = command_make (kind, place != NULL ? lab_unit (lab, place)->id : UNIT_NONE);

  command.amount = 3;
  command_set_text (&command, text);
  return lab_try (lab, command);
}

/* As a guest gets it. */
static View *
view_by_wire (Lab *lab, SideId side)
{
  g_autoptr (Problems) problems = problems_new ("view");
  XmlWriter *writer = xml_writer_new ();

  lab_view (lab, side);
  view_write (lab->view, writer);

  g_autoptr (GBytes) bytes = xml_writer_finish (writer);
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  View *view = view_read (view_scenario (lab->view), NULL, xml_root (document, "view"));

  xml_report_unread (xml_root (document, "view"));
  assert_no_errors (problems);
  return view;
}

static void
test_names (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0202 s1@0402");
  g_autoptr (View) before = conquest_observe (lab->game, 0);
  Command join = command_make (COMMAND_GROUP, lab_unit (lab, "0202")->id);

  join.amount = 3;
  lab_do (lab, join);
  g_assert_true (name (lab, COMMAND_NAME_UNIT, "0202", "  Œuvre  <&> 1 "));
  g_assert_true (name (lab, COMMAND_NAME_SIDE, NULL, "Ruritanian"));
  g_assert_true (name (lab, COMMAND_NAME_GROUP, NULL, "Secret"));
  lab_play (lab, "0202>0302");
  reload (lab);

  g_autoptr (View) own = view_by_wire (lab, 0);
  g_autoptr (View) other = view_by_wire (lab, 1);
  const SideState *ours = conquest_view (own)->side_state;
  const SideState *theirs = conquest_view (other)->side_state;
  HexId hex = lab_hex (lab, "0302");

  g_assert_cmpstr (side_state_name (ours, side_state_top (ours, hex)->name), ==, "Œuvre <&> 1");
  g_assert_cmpstr (side_state_name (theirs, side_state_seen_unit (theirs, hex)->name), ==,
                   "Œuvre <&> 1");
  g_assert_cmpstr (view_side_name (other, 0), ==, "Ruritanian");
  g_assert_cmpstr (view_side_name (before, 0), ==, scenario_side_name (lab->scenario, 0));
  g_assert_cmpint (side_state_top (ours, hex)->group, ==, 3);

  g_autoptr (Game) past = game_blank (lab->scenario, 1);
  g_autoptr (View) unnamed = game_observe (past, 1);

  game_take_side_names (past, &lab->game->parent);

  g_autoptr (View) replayed = game_observe (past, 1);

  g_assert_cmpstr (view_side_name (replayed, 0), ==, "Ruritanian");
  g_assert_cmpstr (view_side_name (unnamed, 0), ==, scenario_side_name (lab->scenario, 0));
  g_assert_cmpstr (ours->group_names[3], ==, "Secret");
  g_assert_cmpstr (theirs->group_names[3], ==, "");
}

static void
test_bad_names (void)
{
  g_autoptr (Lab) lab = lab_new ("", "s0@0202 s1@0902");
  g_autofree char *longest = g_strnfill (GIVEN_NAME_SIZE - 1, 'x');
  g_autofree char *too_long = g_strnfill (GIVEN_NAME_SIZE, 'x');
  guint names = lab->game->tables->names->len;

  g_assert_false (name (lab, COMMAND_NAME_UNIT, "0202", too_long));
  g_assert_false (name (lab, COMMAND_NAME_UNIT, "0202", "a\033b"));
  g_assert_false (name (lab, COMMAND_NAME_UNIT, "0202", "\xff"));
  g_assert_false (name (lab, COMMAND_NAME_UNIT, "0902", "Theirs"));
  for (int i = 0; i < 5; i++)
    g_assert_true (name (lab, COMMAND_NAME_UNIT, "0202", longest));
  g_assert_cmpuint (lab->game->tables->names->len, ==, names + 1);
  g_assert_true (name (lab, COMMAND_NAME_UNIT, "0202", " "));
  g_assert_cmpint (lab_unit (lab, "0202")->name, ==, NAME_NONE);
}

static void
test_gift (void)
{
  g_autoptr (Lab) lab = lab_new ("", "b0@0205 s0@0205 s2@0902");
  Command gift = command_make (COMMAND_GIVE, lab_unit (lab, "0205")->id);
  Command passenger = command_make (COMMAND_GIVE, lab_unit (lab, "0205.1")->id);

  gift.side = passenger.side = 1;
  g_assert_false (lab_try (lab, gift));
  lab->game->public_state.stances.of[0][1] = lab->game->public_state.stances.of[1][0] = STANCE_ALLY;
  g_assert_false (lab_try (lab, passenger));
  lab_do (lab, gift);
  g_assert_cmpint (unit_side (lab_unit (lab, "0205.1")->id), ==, 1);
  g_assert_cmpint (lab_count (lab, REPORT_TAKEN, CAUSE_GIFT), ==, 1);
}

static gboolean
supply (Lab *lab, const char *from, const char *to, int amount)
{
  Command command = command_make (COMMAND_SUPPLY, lab_unit (lab, from)->id);

  command.target = lab_unit (lab, to)->id;
  command.type = 0;
  command.amount = amount;
  return lab_try (lab, command);
}

static void
test_supplies (void)
{
  g_autoptr (Lab) lab =
      lab_new ("10 f [ s p ] storage 50 f [ s p ] stockpile -1 f u* out-length 2 f s in-length",
               "s0@0202 s0@0302 s0@0403 p0@0102");

  g_assert_false (supply (lab, "0202", "0302", 6));
  g_assert_false (supply (lab, "0202", "0302", -1));
  g_assert_false (supply (lab, "0202", "0403", 1));
  g_assert_false (supply (lab, "0202", "0102", 1));
  g_assert_false (supply (lab, "0202", "0202", 1));
  g_assert_true (supply (lab, "0102", "0202", 4));
  g_assert_false (supply (lab, "0302", "0202", 2));
  g_assert_cmpint (lab_unit (lab, "0202")->supplies[0], ==, 9);
  g_assert_cmpint (lab_unit (lab, "0102")->supplies[0], ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/managing/a-queue-is-built-in-order-and-then-repeats-or-asks", test_queue);
  g_test_add_func ("/managing/choosing-the-same-product-clears-the-queue-and-keeps-the-work",
                   test_queue_limits);
  g_test_add_func ("/managing/new-units-rest-at-the-rally-point", test_rally);
  g_test_add_func ("/managing/names-are-saved-and-reach-those-who-see-them", test_names);
  g_test_add_func ("/managing/bad-names-are-refused-and-old-ones-freed", test_bad_names);
  g_test_add_func ("/managing/only-an-ally-can-be-given-a-unit", test_gift);
  g_test_add_func ("/managing/supplies-go-only-to-a-neighbor-with-room", test_supplies);
  return g_test_run ();
}
