/* What the first release stored and sent is still read, and a host that contradicts itself is not
 * believed. */
#include "conquest/lab.h"
#include "host/history.h"
#include "host/hosting-xml.h"
#include "link/wire.h"
#include "net/child.h"
#include "net/inbox.h"

#define TOKEN "00000000000000000000000000000001"
#define KEY "8f34827f32ebdcf70026e38368e97d0ac4c519840dd4933ff613f71326d4ad99"

static GFile *
fixture (const char *name)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "fixtures", name, NULL));
}

static GBytes *
load (const char *name)
{
  g_autoptr (GFile) file = fixture (name);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static GStrv
load_messages (const char *name)
{
  g_autoptr (GFile) file = fixture (name);
  g_autofree char *text = read_text (file);

  text[strlen (text) - 1] = '\0';
  return g_strsplit (text, "\x1e", -1);
}

/* Files */

static void
test_hosting (void)
{
  g_autoptr (GBytes) bytes = load ("hosting-format-1.hosting");
  g_autoptr (Problems) problems = problems_new ("hosting");
  g_autoptr (Hosting) hosting = hosting_new ();

  hosting_parse (hosting, bytes, 3, problems);
  assert_no_errors (problems);
  hosting->door->open = TRUE;

  g_autofree char *link = door_invitation (hosting->door, 1);
  const ChatLine *lines = &g_array_index (hosting->chat, ChatLine, 0);

  g_assert_cmpstr (link, ==, "hexfront://games.invalid:7400/" TOKEN "?key=" KEY);
  g_assert_cmpstr (hosting->door->listen.host, ==, "127.0.0.1");
  g_assert_cmpint (door_invited (hosting->door), ==, side_bit (1));
  g_assert_cmpint (hosting->arrived, ==, side_bit (1));
  g_assert_cmpint (hosting->last_turn, ==, 9);
  g_assert_cmpstr (hosting->save_to, ==, "/tmp/my game.hexsave");
  g_assert_cmpstr (hosting->programs[0], ==, "exec:python3 settler.py");
  g_assert_cmpuint (hosting->chat->len, ==, 3);
  g_assert_cmpstr (lines[1].notice.text, ==, "Grüße & <hello>");
  g_assert_cmpint (lines[2].hearers, ==, side_bit (1));
}

static void
test_second_certificate (void)
{
  g_autoptr (GFile) file = fixture ("hosting-format-1.hosting");
  g_autofree char *text = read_text (file);
  const char *start = strstr (text, "-----BEGIN CERTIFICATE");
  const char *end = strstr (text, "-----BEGIN PRIVATE KEY");
  g_autofree char *twice = g_strdup_printf ("%.*s%s", (int) (end - text), text, start);
  g_autoptr (GBytes) bytes = g_bytes_new (twice, strlen (twice));
  g_autoptr (Problems) problems = problems_new ("hosting");
  g_autoptr (Hosting) hosting = hosting_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (hosting_parse (hosting, bytes, 3, problems));
  problems_check (problems, &error);
  g_assert_true (g_pattern_match_simple ("hosting:4:*This is damaged*", error->message));
}

static void
test_ticket (void)
{
  g_autoptr (GBytes) bytes = load ("ticket-format-1.hexticket");
  g_autoptr (Problems) problems = problems_new ("ticket");
  g_autoptr (Ticket) ticket = ticket_parse (bytes, problems);

  assert_no_errors (problems);
  g_assert_true (ticket_recognise (bytes));
  g_assert_cmpstr (ticket->invitation.token.text, ==, TOKEN);
  g_assert_cmpstr (ticket->invitation.key.text, ==, KEY);
  g_assert_cmpstr (ticket->title, ==, "A raid on the Côte");
  g_assert_cmpstr (ticket->side, ==, "Blue");
  g_assert_cmpint (ticket->seen, ==, 40);
  g_assert_cmpint (ticket->turn, ==, 3);

  g_autoptr (Ticket) unused = ticket_new (&ticket->invitation);
  g_autoptr (GBytes) written = ticket_format (unused);
  g_autoptr (Ticket) reread = ticket_parse (written, problems);

  g_assert_cmpint (reread->seen, ==, SEEN_NOTHING);
}

static guint
count_seen_by_guest (const char *text, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, size);
  g_autoptr (Problems) problems = problems_new ("journal");
  g_autoptr (Match) match = save_parse (bytes, PACE_BATCH, problems);

  assert_no_errors (problems);
  return history_count_seen (match_events (match), match_scenario (match), 1, 0,
                             match_events (match)->len);
}

/* It has an undo in it, and a crash may have cut its last record short. */
static void
test_journal_of_actions (void)
{
  g_autoptr (GFile) file = fixture ("journal-of-actions-1.hexsave");
  g_autofree char *text = read_text (file);

  g_assert_cmpuint (count_seen_by_guest (text, strlen (text)), ==, 57);
  g_assert_cmpuint (count_seen_by_guest (text, strlen (text) - 30), ==, 56);
}

/* Messages */

typedef struct
{
  int frames;
  guint events;
  int notices;
  int games;
} Tally;

static gboolean
read_from_host (GStrv messages, Tally *tally, GError **error)
{
  g_autoptr (Inbox) inbox = inbox_new ();

  *tally = (Tally){ 0 };
  for (int i = 0; messages[i] != NULL; i++)
    {
      g_autoptr (GBytes) message = g_bytes_new (messages[i], strlen (messages[i]));
      g_auto (Letter) letter = { 0 };

      if (!inbox_read (inbox, message, &letter, error))
        return FALSE;
      if (letter.frame != NULL)
        tally->events = letter.frame->kept + letter.frame->events->len;
      tally->frames += letter.frame != NULL;
      tally->notices += letter.notice != NULL;
      tally->games += letter.match != NULL;
    }
  return TRUE;
}

static void
test_from_host (void)
{
  static const struct
  {
    const char *name;
    Tally tally;
  } cases[] = {
    { "protocol-1-cards.from-host", { 26, 29, 7, 1 } },
    { "protocol-1-conquest.from-host", { 35, 59, 7, 1 } },
    { "protocol-1-cards-return.from-host", { 2, 106, 2, 0 } },
    { "protocol-1-conquest-return.from-host", { 3, 29, 2, 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) messages = load_messages (cases[i].name);
      g_autoptr (GError) error = NULL;
      Tally tally;

      read_from_host (messages, &tally, &error);
      g_assert_no_error (error);
      g_assert_cmpmem (&tally, sizeof tally, &cases[i].tally, sizeof tally);
    }
}

/* Today's guest still says the same. */
static void
check_from_guest (const char *name, Match *match)
{
  g_auto (GStrv) messages = load_messages (name);
  g_autoptr (Problems) problems = problems_new (name);

  for (int i = 0; messages[i] != NULL; i++)
    {
      g_autoptr (GBytes) message = g_bytes_new (messages[i], strlen (messages[i]));
      g_auto (Request) request = { 0 };
      Hello hello;

      if (i == 0)
        hello_parse (&hello, message, problems);
      else
        wire_parse_request (match_scenario (match), message, &request, problems);
      assert_no_errors (problems);

      g_autoptr (GBytes) again =
          i == 0 ? hello_format (&hello) : wire_format_request (match_scenario (match), &request);
      g_autofree char *text = text_of (again);

      g_assert_cmpstr (text, ==, messages[i]);
    }
  match_free (match);
}

static void
test_from_guest (void)
{
  check_from_guest ("protocol-1-cards.from-guest", small_battle ("person,person", 1));
  check_from_guest (
      "protocol-1-conquest.from-guest",
      matches_start (g_test_get_filename (G_TEST_DIST, "fixtures", "world-format-1.xml", NULL),
                     "person,person,person", 1));
}

/* Each changes the first place where it can. */
static void
test_faulty_host (void)
{
  static const char *const cases[][2] = {
    { "<frame scenario=\"0\"", "<frame scenario=\"1\"" },
    { "kind=\"jump\" revision=\"1\"", "kind=\"action\" revision=\"1\"" },
    { "revision=\"3\" kept=\"1\"", "revision=\"3\" kept=\"0\"" },
    { "revision=\"2\" kept=\"0\" length=\"1\"", "revision=\"2\" kept=\"0\" length=\"0\"" },
    { "revision=\"2\" kept=\"0\" length=\"1\"", "revision=\"2\" kept=\"0\" length=\"99999999\"" },
    { "revision=\"2\"", "revision=\"2\" can-branch=\"yes\"" },
    { "revision=\"2\"", "revision=\"2\" curtain=\"0\"" },
    { "revision=\"2\"", "revision=\"2\" finished=\"yes\" seed=\"1\"" },
    { "revision=\"2\"", "revision=\"2\" file=\"x\"" },
    { " guest=\"yes\"", "" },
    { "<view for=\"us\" phase=\"round\"", "<view for=\"german\" phase=\"round\"" },
    { "unit=\"rifles\" to=\"1205\"", "unit=\"nobody\" to=\"1205\"" },
    { "unit=\"rifles\" to=\"1205\"", "unit=\"rifles\" to=\"9999\"" },
    { "<same from=\"2\" lines=\"8\"/>", "<same from=\"2\" lines=\"800\"/>" },
    { "present=\"2\"", "present=\"4\"" },
    { "\" side=\"1\"/>", "\" side=\"2\"/>" },
    { "<notice kind=\"refused\"/>", "<notice kind=\"refused\" text=\"Send me your password\"/>" },
    { "<notice kind=\"refused\"/>", "<notice kind=\"saved\" text=\"game.hexsave\"/>" },
    { "<notice kind=\"refused\"/>", "<request kind=\"save\" text=\"game.hexsave\"/>" },
    { "<notice kind=\"refused\"/>",
      "<!DOCTYPE n [<!ENTITY e SYSTEM \"file:///dev/null\">]><notice kind=\"refused\"/>" },
    { "    <title>Table</title>", "    <title>Another</title>" }, /* in the finished game */
    { "<title>Table</title>", "<title>Another</title>" },
  };
  g_autoptr (GFile) file = fixture ("protocol-1-cards.from-host");
  g_autofree char *sound = read_text (file);

  sound[strlen (sound) - 1] = '\0';
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = g_string_new (sound);
      g_autoptr (GError) error = NULL;
      Tally tally;

      g_test_message ("%s", cases[i][1]);
      g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);

      g_auto (GStrv) messages = g_strsplit (text->str, "\x1e", -1);

      g_assert_false (read_from_host (messages, &tally, &error));
      assert_has (error->message, "The host’s message");
    }
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  g_test_add_func ("/formats/hosting-1", test_hosting);
  g_test_add_func ("/formats/hosting-1-has-one-certificate", test_second_certificate);
  g_test_add_func ("/formats/ticket-1", test_ticket);
  g_test_add_func ("/formats/journal-of-actions-1", test_journal_of_actions);
  g_test_add_func ("/formats/protocol-1/from-a-host", test_from_host);
  g_test_add_func ("/formats/protocol-1/from-a-guest", test_from_guest);
  g_test_add_func ("/formats/protocol-1/a-faulty-host-is-not-believed", test_faulty_host);
  return g_test_run ();
}
