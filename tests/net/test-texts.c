/* Invitations and addresses as people paste them, and line patches. */
#include "base/rng.h"
#include "link/line-patch.h"
#include "net/party.h"

#define TOKEN_START "00112233445566778899"
#define TOKEN TOKEN_START "aabbccddeeff"
#define HALF_KEY "0123456789abcdef0123456789abcdef"
#define KEY HALF_KEY HALF_KEY
#define SEAT "/" TOKEN "?key=" KEY
#define LINK "hexfront://example.org:7400" SEAT

static void
assert_link (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;
  Invitation invitation;

  g_test_message ("%s", text);
  invitation_parse (&invitation, text, &error);
  g_assert_no_error (error);

  g_autofree char *link = invitation_format (&invitation);

  g_assert_cmpstr (link, ==, expected);
}

static void
test_pasted_invitations (void)
{
  static const char *const forms[] = {
    LINK,
    "  " LINK "\r\n",
    "Hello! Here is your seat: " LINK ". Be good, add a face.",
    LINK " be a deaf dab",
    "<" LINK ">",
    "\"" LINK "\"",
    "„" LINK "“",
    "`" LINK "`",
    "[" LINK "](" LINK ")",
    LINK " <" LINK ">",
    "{\"event\": \"invitation\", \"side\": \"us\", \"link\": \"" LINK "\"}",
    "hexfront://example.org:7400/" TOKEN "?key=" HALF_KEY "\r\n" HALF_KEY,
    "> hexfront://example.org:7400/" TOKEN "?key=" HALF_KEY "\n> " HALF_KEY "\n",
    "hexfront://example.org:7400/" TOKEN "\u200b?key=" HALF_KEY "\u00ad" HALF_KEY,
    "\u202ahexfront://example.org:7400/" TOKEN "\u00a0?key=" KEY "\u202c",
    "hexfront://example.org:7400/" TOKEN "/?key=" KEY,
    "HEXFRONT://Example.ORG:7400/" TOKEN_START "AABBCCDDEEFF?KEY=" KEY,
    LINK "&utm_source=chat",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    assert_link (forms[i], LINK);
  assert_link ("hexfront://[2001:DB8::1]:1" SEAT, "hexfront://[2001:db8::1]:1" SEAT);
  assert_link ("hexfront://%5B::1%5D:65535" SEAT, "hexfront://[::1]:65535" SEAT);
  assert_link ("hexfront://bücher.example:7" SEAT, "hexfront://xn--bcher-kva.example:7" SEAT);
}

static void
test_bad_invitations (void)
{
  static const char *const cases[][2] = {
    { "", "starts with" },
    { "\xff\xfe", "starts with" },
    { "https://example.org:7400" SEAT, "starts with" },
    { "hexfront://", "not whole" },
    { "hexfront://example.org:7400/" TOKEN, "not whole" },
    { "hexfront://example.org:7400/" TOKEN "?key=" HALF_KEY "…", "not whole" },
    { "hexfront://example.org:7400/" TOKEN_START "?key=" KEY, "not whole" },
    { "hexfront://example.org%00:7400" SEAT, "not whole" },
    { "hexfront://example.org" SEAT, "no port" },
    { "hexfront://::1:7400" SEAT, "no port" },
    { "hexfront://example.org:65536" SEAT, "not an address" },
    { "hexfront://bank.example@example.org:7400" SEAT, "not an address" },
    { LINK "\nhexfront://example.org:7401" SEAT, "more than one" },
    { LINK "\nhexfront://example.org:7400/" HALF_KEY "?key=" KEY, "more than one" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      Invitation invitation;

      g_assert_false (invitation_parse (&invitation, cases[i][0], &error));
      assert_has (error->message, cases[i][1]);
    }
}

static void
test_addresses (void)
{
  static const char *const cases[][2] = {
    { "192.0.2.1", "192.0.2.1" },
    { " 192.0.2.1:7400\n", "192.0.2.1:7400" },
    { "Example.org:07400", "example.org:7400" },
    { "my_pc.local", "my_pc.local" },
    { "2001:db8::1", "2001:db8::1" },
    { "[2001:db8::1]", "2001:db8::1" },
    { "[::]:7400", "[::]:7400" },
    { "", NULL },
    { ":7400", NULL },
    { "example.org:", NULL },
    { "example.org:-1", NULL },
    { "example.org:7400x", NULL },
    { "two words", NULL },
    { "http://example.org", NULL },
    { "[::1", NULL },
    { "[fe80::1%eth0]:7400", NULL },
    { "<b>", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Address address;
      g_autofree char *text =
          address_parse (&address, cases[i][0], NULL) ? address_format (&address) : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_tokens (void)
{
  Token token;
  const Token none = { 0 };

  g_assert_true (token_parse (&token, TOKEN));
  g_assert_true (token_equal (&token, &token));
  g_assert_false (token_equal (&none, &none));
  for (int i = 0; i < 2 * TOKEN_BYTES; i++)
    {
      Token other = token;

      other.text[i] ^= 1;
      g_assert_false (token_equal (&token, &other));
    }
  g_assert_false (token_parse (&token, TOKEN "0"));
}

/* Line patches */

static GBytes *
bytes_of_lines (const GArray *lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      int number = g_array_index (lines, int, i);

      g_string_append_printf (text, "%*d\n", number % 40, number);
    }
  return g_string_free_to_bytes (text);
}

static void
test_patches_round_trip (void)
{
  g_autoptr (Problems) problems = problems_new (NULL);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
  Rng rng = { 1 };
  gsize whole = 0;
  gsize patched = 0;

  for (int round = 0; round < 1000; round++)
    {
      g_autoptr (GBytes) old = bytes_of_lines (lines);

      for (int i = rng_below (&rng, 5); i > 0; i--)
        {
          guint at = rng_below (&rng, (int) lines->len + 1);
          int line = rng_below (&rng, rng_below (&rng, 2) == 0 ? 4 : 1000);

          if (at < lines->len && rng_below (&rng, 3) == 0)
            g_array_remove_index (lines, at);
          else
            g_array_insert_val (lines, at, line);
        }

      g_autoptr (GBytes) text = bytes_of_lines (lines);
      g_autoptr (GBytes) patch = line_patch_make (old, text);
      g_autoptr (GBytes) result = line_patch_apply (old, patch, G_MAXINT, problems);

      g_assert_true (g_bytes_equal (result, text));
      g_assert_cmpuint (g_bytes_get_size (patch), <=, g_bytes_get_size (text));
      whole += g_bytes_get_size (text);
      patched += g_bytes_get_size (patch);
    }
  g_assert_cmpuint (patched, <, whole / 10);
}

static void
test_bad_patches (void)
{
  static const char *const cases[][2] = {
    { "<same from=\"1\" lines=\"2\"/>\nd\n", "b\nc\nd\n" },
    { "<same from=\"1\" lines=\"3\"/>\n", NULL },
    { "<same from=\"3\" lines=\"1\"/>\n", NULL },
    { "<same from=\"-1\" lines=\"1\"/>\n", NULL },
    { "<same from=\"0\" lines=\"0\"/>\n", NULL },
    { "<same from=\"1\" lines=\"4294967295\"/>\n", NULL },
    { "<same from=\"0\" lines=\"1\"/>", NULL },
    { "<same lines=\"1\" from=\"0\"/>\n", NULL },
    { "<same from=\"0\" lines=\"3\"/>\n<same from=\"0\" lines=\"3\"/>\n", NULL }, /* too long */
  };
  g_autoptr (GBytes) old = g_bytes_new_static ("a\nb\nc\n", 6);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Problems) problems = problems_new (NULL);
      g_autoptr (GBytes) patch = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      g_autoptr (GBytes) result = line_patch_apply (old, patch, 11, problems);
      g_autofree char *text = result != NULL ? text_of (result) : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
      g_assert_cmpint (problems_have_errors (problems), ==, result == NULL);
    }
}

int
main (int argc, char **argv)
{
  net_test_init (&argc, &argv);
  g_test_add_func ("/texts/invitations/are-found-as-people-paste-them", test_pasted_invitations);
  g_test_add_func ("/texts/invitations/bad-ones-say-what-is-wrong", test_bad_invitations);
  g_test_add_func ("/texts/addresses", test_addresses);
  g_test_add_func ("/texts/every-digit-of-a-token-counts", test_tokens);
  g_test_add_func ("/texts/patches/give-the-text-back", test_patches_round_trip);
  g_test_add_func ("/texts/patches/bad-ones-are-refused", test_bad_patches);
  return g_test_run ();
}
