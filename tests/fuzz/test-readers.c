/* Every reader, on its samples as other editors would leave them, and on damaged ones. */
#include "fuzz/damage.h"
#include "fuzz/readers.h"
#include "support/private-home.h"

#define ROUNDS 200

/* A regular expression and its replacement. */
typedef const char *const Form[2];

static Form any_forms[] = {
  { "\n", "\r\n" }, { "\n", "\r" },    { "\\A", "\xef\xbb\xbf" }, { "\\A", "\n \n\t" },
  { "\n\\z", "" },  { "\n", " \t\n" }, { "\n *", "\n\t" },        { "\n +", "\n" },
};

static Form xml_forms[] = {
  { "\\?>\n", "?>\n<!-- by hand -->\n" },
  { "\\A<\\?xml.*\n", "" },
  { ">\n", "><!-- a > b -->\n\n" },
  { ">\\s+<", "><" },
  { "(<[a-z-]+)( [a-z-]+=\"[^\"]*\")((?: [a-z-]+=\"[^\"]*\")+)", "\\1\\3\\2" },
  { " (?!version|encoding)([a-z-]+)=\"([^\"']*)\"", "\n \\1 = ' \\2 '" },
  { "<([a-z-]+)([^<>]*)/>", "<\\1\\2 > </\\1>" },
  { "(?<=[0-9SCHD]) (?=[0-9AJQK])", "  \t" },
  { "(?<=\\d) (?=-?\\d[-\\d ]*</(set|road|area)>)", ", " },
  { "=\"(yes|on|off|cards|conquest|black|(?<!owner=\")red(?=\"/)|armored|soft|peace|win|lose|hold|combat)\"",
    "=\"\\U\\1\\E\"" },
  { " (look|symbol|kind|los|by|cause|order|ending)=\"([a-z-]+)\"", " \\1=\"\\u\\2\"" },
  { " card=\"(\\w+)\"", " card=\"\\L\\1\\E\"" },
};

static Form xconq_forms[] = {
  { " ", " \t " },
  { " ", "\xc2\xa0" },
  { "\\A", "; by hand\n;\n" },
  { "\n(?=Period|Map|Globals|Sides|Units|12\\.|s \\*|\\[)", "\n\n  ; a comment\n" },
  { "\\z", "; the end" },
  { "(?<=[+^])\\.", " ." },
};

static GBytes *
read_well (const Reader *reader, const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  GBytes *canonical = reader->read (bytes, FALSE, &error);

  g_assert_no_error (error);
  return canonical;
}

/* But for comments, which a scenario keeps. */
static void
assert_reads_as (const Reader *reader, const char *data, gsize size, GBytes *expected)
{
  g_autoptr (GRegex) comment = g_regex_new ("\\s*<!--.*?-->", 0, 0, NULL);
  g_autoptr (GBytes) result = read_well (reader, data, size);
  g_autofree char *bare = g_regex_replace_literal (
      comment, g_bytes_get_data (result, NULL), (gssize) g_bytes_get_size (result), 0, "", 0, NULL);

  g_assert_cmpmem (bare, strlen (bare), g_bytes_get_data (expected, NULL),
                   g_bytes_get_size (expected));
}

/* Returns how many of the forms changed the sample. */
static gsize
check_forms (const Reader *reader, const GString *sample, Form *forms, gsize count)
{
  g_autoptr (GBytes) expected = read_well (reader, sample->str, sample->len);
  gsize changed = 0;

  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (GRegex) pattern = g_regex_new (forms[i][0], 0, 0, NULL);
      g_autofree char *text = g_regex_replace (pattern, sample->str, -1, 0, forms[i][1], 0, NULL);

      g_test_message ("%s", forms[i][0]);
      assert_reads_as (reader, text, strlen (text), expected);
      changed += !g_str_equal (text, sample->str);
    }
  return changed;
}

static void
check_declared_encodings (const Reader *reader, const GString *sample)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "ISO-8859-1" };
  g_autoptr (GBytes) expected = read_well (reader, sample->str, sample->len);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      g_autoptr (GString) text = g_string_new (sample->str);
      gsize size = 0;

      g_string_replace (text, "UTF-8", encodings[i], 1);

      g_autofree char *data = g_convert (text->str, -1, encodings[i], "UTF-8", NULL, &size, NULL);

      g_assert_nonnull (data);
      assert_reads_as (reader, data, size, expected);
    }
}

static void
check_latin_1_is_refused (const Reader *reader, const GString *sample)
{
  char *data = g_convert (sample->str, -1, "ISO-8859-1", "UTF-8", NULL, NULL, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, strlen (data));
  g_autoptr (GError) error = NULL;
  int line = 1;

  g_assert_false (g_str_is_ascii (sample->str));
  for (const char *c = data; (guchar) *c < 0x80; c++)
    line += *c == '\n';

  g_autofree char *expected = g_strdup_printf (":%d: error: This line is not in ", line);

  g_assert_null (reader->read (bytes, FALSE, &error));
  g_assert_nonnull (strstr (error->message, expected));
}

static void
test_ordinary_forms (gconstpointer data)
{
  const Reader *reader = data;

  for (int i = 0; reader->samples[i] != NULL; i++)
    {
      g_autoptr (GString) sample = sample_load (reader->samples[i]);
      gboolean xml = sample->str[0] == '<';
      gsize count = xml ? G_N_ELEMENTS (xml_forms) : G_N_ELEMENTS (xconq_forms);

      g_assert_cmpuint (check_forms (reader, sample, any_forms, G_N_ELEMENTS (any_forms)), >=,
                        G_N_ELEMENTS (any_forms) - 1);
      g_assert_cmpuint (check_forms (reader, sample, xml ? xml_forms : xconq_forms, count), >=,
                        count - 1);
      check_latin_1_is_refused (reader, sample);
      if (xml)
        check_declared_encodings (reader, sample);
    }
}

/* An autosave's journal is several documents in one file. */
static void
test_journals_in_ordinary_forms (void)
{
  static const char *const samples[] = { "autosave-format-2.hexsave",
                                         "journal-of-actions-1.hexsave" };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (GString) sample = sample_load (samples[i]);

      g_assert_cmpuint (
          check_forms (reader_find ("save"), sample, any_forms, G_N_ELEMENTS (any_forms)), >=,
          G_N_ELEMENTS (any_forms) - 1);
    }
}

static void
assert_misspelling_is_refused (const Reader *reader, const GString *sample, gsize at)
{
  g_autoptr (GString) text = g_string_insert_c (g_string_new (sample->str), (gssize) at, 'q');
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) result = reader->read (bytes, FALSE, &error);

  if (result != NULL)
    g_test_fail_printf ("“%.20s” is ignored", text->str + at);
}

/* Each attribute once for each kind of element that has it, and each kind of element. */
static void
check_misspellings (const Reader *reader, const GString *sample)
{
  g_autoptr (GRegex) pattern = g_regex_new ("<([a-z-]+)| ([a-z-]+)=\"", 0, 0, NULL);
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *element = NULL;

  for (g_regex_match_full (pattern, sample->str, -1, (int) strcspn (sample->str, "\n"), 0, &match,
                           NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 0);
      int start = 0;

      g_match_info_fetch_pos (match, 0, &start, NULL);
      if (name[0] == '<')
        {
          g_free (element);
          element = g_strdup (name);
        }
      if (g_hash_table_add (tried, g_strconcat (element, name, NULL)))
        assert_misspelling_is_refused (reader, sample, start + 1);
    }
  g_assert_cmpuint (g_hash_table_size (tried), >, 50);
}

static void
test_misspellings (gconstpointer data)
{
  const Reader *reader = data;

  for (int i = 0; reader->samples[i] != NULL; i++)
    {
      g_autoptr (GString) sample = sample_load (reader->samples[i]);

      check_misspellings (reader, sample);
    }
}

/* Gives every such attribute of every such element @number, for each number that it has. */
static GBytes *
with_numbers (const GString *sample, const char *element, const char *attribute, const char *number)
{
  g_autofree char *source =
      g_strdup_printf ("(<%s(?: [^>]*)? %s=\"|(?!\\A)\\G )\\d+", element, attribute);
  g_autoptr (GRegex) pattern = g_regex_new (source, 0, 0, NULL);
  g_autofree char *replacement = g_strconcat ("\\g<1>", number, NULL);
  char *text = g_regex_replace (pattern, sample->str, -1, 0, replacement, 0, NULL);

  return g_bytes_new_take (text, strlen (text));
}

/* Whether the file loads with the highest value that the reader's own message allows. */
static gboolean
plays_at_highest (const Reader *reader,
                  const GString *sample,
                  const char *element,
                  const char *attribute)
{
  g_autoptr (GRegex) range = g_regex_new ("whole number from -?\\d+ to (\\d+)", 0, 0, NULL);
  g_autoptr (GBytes) beyond = with_numbers (sample, element, attribute, "9999999999");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) accepted = reader->read (beyond, FALSE, &error);
  g_autoptr (GMatchInfo) match = NULL;

  if (accepted != NULL || !g_regex_match (range, error->message, 0, &match))
    return FALSE;

  g_autofree char *highest = g_match_info_fetch (match, 1);
  g_autoptr (GBytes) bytes = with_numbers (sample, element, attribute, highest);
  g_autoptr (GBytes) result = reader->read (bytes, TRUE, NULL);

  return result != NULL;
}

/* Play must not take a count past what its next save may hold. */
static void
test_highest_numbers (gconstpointer data)
{
  const Reader *reader = data;
  g_autoptr (GRegex) pattern = g_regex_new ("<([a-z-]+)| ([a-z-]+)=\"\\d", 0, 0, NULL);

  for (int i = 0; reader->samples[i] != NULL; i++)
    {
      g_autoptr (GString) sample = sample_load (reader->samples[i]);
      g_autoptr (GHashTable) tried = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *element = g_strdup ("");
      int played = 0;

      for (g_regex_match (pattern, sample->str, 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL))
        {
          g_autofree char *attribute = g_match_info_fetch (match, 2);

          if (attribute == NULL || attribute[0] == '\0')
            {
              g_free (element);
              element = g_match_info_fetch (match, 1);
            }
          else if (g_hash_table_add (tried, g_strconcat (element, " ", attribute, NULL)))
            played += plays_at_highest (reader, sample, element, attribute);
        }
      g_assert_cmpint (played, >=, 4);
    }
}

static void
test_damage (gconstpointer data)
{
  const Reader *reader = data;
  int n_samples = (int) g_strv_length ((char **) reader->samples);
  int loaded = 0;

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (GString) text = sample_load (reader->samples[round % n_samples]);
      Rng rng = { round };

      for (int i = rng_below (&rng, 3); i >= 0; i--)
        damage (text, &rng);

      g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
      g_autoptr (GBytes) result = reader->read (bytes, TRUE, NULL);

      loaded += result != NULL;
    }
  g_assert_cmpint (loaded, >, ROUNDS / 10);
  g_assert_cmpint (loaded, <, ROUNDS);
}

static void
add_test (const Reader *reader, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/readers/%s/%s", reader->name, name);

  g_test_add_data_func (path, reader, test);
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  for (const Reader *reader = readers; reader->name != NULL; reader++)
    {
      add_test (reader, "ordinary-forms-read-the-same", test_ordinary_forms);
      add_test (reader, "damage-is-refused-or-playable", test_damage);
    }
  add_test (reader_find ("scenario"), "no-misspelling-is-ignored", test_misspellings);
  add_test (reader_find ("campaign"), "no-misspelling-is-ignored", test_misspellings);
  add_test (reader_find ("save"), "no-misspelling-is-ignored", test_misspellings);
  add_test (reader_find ("scenario"), "highest-numbers-play-and-reload", test_highest_numbers);
  add_test (reader_find ("save"), "highest-numbers-play-and-reload", test_highest_numbers);
  g_test_add_func ("/readers/save/journals-in-ordinary-forms", test_journals_in_ordinary_forms);
  return g_test_run ();
}
