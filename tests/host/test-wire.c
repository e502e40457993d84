/* Messages that are not what a host or a screen would write. */
#include "host/client.h"
#include "host/matches.h"
#include "link/wire.h"
#include "support/private-home.h"

static char *
first_frame (Match *match)
{
  Client client;

  client_start (&client, match, NULL);

  char *text = g_strdup (byte_link_frames (client.link)->str);

  clients_stop (&client, 1);
  return text;
}

static void
count_frame (Frame *frame, gpointer count)
{
  ++*(int *) count;
  frame_free (frame);
}

/* @text is a scenario and then a frame, which is changed. Returns how many frames that gave. */
static int
deliver (Wire *wire, const char *text, const char *from, const char *to)
{
  static const LinkListener listener = { count_frame, NULL };
  int count = 0;
  const Link link = { .listener = &listener, .data = &count };
  const char *frame = g_strrstr (text, "<?xml");
  g_autoptr (GBytes) scenario = g_bytes_new (text, frame - text);
  GString *changed = g_string_new (frame);

  g_assert_cmpuint (g_string_replace (changed, from, to, 1), ==, 1);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (changed);
  g_autoptr (Problems) problems = problems_new ("frame");

  g_assert_true (wire_deliver (wire, scenario, &link, problems));
  g_assert_cmpint (wire_deliver (wire, bytes, &link, problems), ==, count);
  g_assert_cmpint (problems_have_errors (problems), ==, count == 0);
  return count;
}

static void
test_frames (void)
{
  static const char *const faults[][2] = {
    { "<frame ", "<picture " },
    { "scenario=\"0\"", "scenario=\"1\"" },
    { "kept=\"0\"", "kept=\"999\"" },
    { "<view for=\"", "<view for=\"nobody" },
    { "<player ", "<umpire " },
    { " revision=", " mood=\"grim\" revision=" },
    { "</frame>", "" },
  };
  char *texts[] = { first_frame (matches_start ("saint-barthelemy", "person,recruit", 1)),
                    first_frame (matches_start_world ("person", "recruit")) };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *text = texts[i];
      g_autoptr (Wire) sound = wire_new ();

      g_assert_cmpint (deliver (sound, text, "<frame ", "<frame "), ==, 1);
      for (gsize j = 0; j < G_N_ELEMENTS (faults); j++)
        {
          g_autoptr (Wire) wire = wire_new ();

          g_assert_cmpint (deliver (wire, text, faults[j][0], faults[j][1]), ==, 0);
        }
    }
}

static GBytes *
format_view (const View *view)
{
  XmlWriter *writer = xml_writer_new ();

  view_write (view, writer);
  return xml_writer_finish (writer);
}

static void
assert_same_view (Frame *frame, gpointer expected)
{
  g_autoptr (GBytes) got = format_view (frame->view);

  g_assert_true (g_bytes_equal (got, expected));
  frame_free (frame);
}

/* Units are built, carried, captured and lost meanwhile, and now and then another side is shown. */
static void
test_kept_units (gconstpointer fixture)
{
  static const LinkListener listener = { assert_same_view, NULL };
  g_autoptr (Match) match = matches_start (
      g_test_get_filename (G_TEST_DIST, "fixtures", fixture, NULL), "veteran,random,veteran", 1);
  g_autoptr (Wire) host = wire_new ();
  g_autoptr (Wire) screen = wire_new ();
  g_autoptr (Problems) problems = problems_new ("frame");
  int with_kept = 0;

  for (int i = 0; i < 400 && match_status (match).side != SIDE_NONE; i++)
    {
      g_autoptr (Frame) frame = frame_new (FRAME_JUMP);

      g_assert_true (match_step (match, NULL, NULL));
      frame->revision = 1;
      frame->view = match_observe (match, i / 40 % 2);
      for (SideId side = 0; side < 3; side++)
        frame->players[side] = g_strdup (match_player (match, side));

      g_autoptr (GBytes) expected = format_view (frame->view);
      g_autoptr (GPtrArray) messages = wire_format_frame (host, frame);
      GBytes *last = messages->pdata[messages->len - 1];

      for (guint j = 0; j < messages->len; j++)
        g_assert_true (wire_deliver (screen, messages->pdata[j],
                                     &(Link){ .listener = &listener, .data = expected }, problems));
      with_kept += g_strstr_len (g_bytes_get_data (last, NULL), (gssize) g_bytes_get_size (last),
                                 "<kept ") != NULL;
    }
  g_assert_cmpint (with_kept, >, 20);
}

static void
test_requests (void)
{
  static const char *const faults[] = {
    "",
    "<frame/>",
    "<request/>",
    "<request kind='cheat'/>",
    "<request kind='watch' side='8'/>",
    "<request kind='save'/>",
    "<request kind='undo' text='x'/>",
    "<request kind='act'/>",
    "<request kind='act'><action kind='dance'/></request>",
    "<request kind='revoke'/>",
  };
  g_autoptr (Match) match = matches_start ("saint-barthelemy", "person,recruit", 1);

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (faults[i], strlen (faults[i]));
      g_autoptr (Problems) problems = problems_new ("request");
      g_auto (Request) request = { 0 };

      g_assert_false (wire_parse_request (match_scenario (match), bytes, &request, problems));
      g_assert_true (problems_have_errors (problems));
    }
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wire/a-faulty-frame-is-an-error", test_frames);
  g_test_add_func ("/wire/a-faulty-request-is-an-error", test_requests);
  g_test_add_data_func ("/wire/a-view-with-kept-units-is-the-whole-view", "world-format-1.xml",
                        test_kept_units);
  g_test_add_data_func ("/wire/a-flat-world-with-reinforcements", "world-format-2.xml",
                        test_kept_units);
  return g_test_run ();
}
