/* What scripts written against a release rely on: see calls.ini in fixtures/release-N. */
#include "cli/run.h"

/* RELEASE is the name of that folder. */
static GKeyFile *calls;
static GStrv old_events;

static char *
read_fixture (const char *name)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "fixtures", RELEASE, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static GStrv
read_list (const char *name)
{
  g_autofree char *text = read_fixture (name);

  return g_strsplit (g_strstrip (text), "\n", -1);
}

static void
copy_inputs (void)
{
  g_auto (GStrv) inputs = read_list ("inputs");

  for (int i = 0; inputs[i] != NULL; i++)
    {
      g_autofree char *name = g_path_get_basename (inputs[i]);
      g_autofree char *text = read_fixture (inputs[i]);

      write_file (name, text);
    }
}

/* Times and wording are not promised, and later versions may warn of more. */
static gboolean
may_differ (const char *member, JsonNode *old)
{
  if (g_str_equal (member, "problems") || g_str_equal (member, "warnings"))
    return json_array_get_length (json_node_get_array (old)) == 0;
  return g_str_equal (member, "cpu_seconds") || g_str_equal (member, "message");
}

/* Whether @now has all that @old had. JSON nests. NOLINTBEGIN(misc-no-recursion) */
static gboolean keeps (JsonNode *now, JsonNode *old);

static gboolean
keeps_members (JsonObject *now, JsonObject *old)
{
  g_autoptr (GList) members = json_object_get_members (old);

  for (const GList *member = members; member != NULL; member = member->next)
    {
      JsonNode *was = json_object_get_member (old, member->data);
      JsonNode *is = json_object_get_member (now, member->data);

      if (is == NULL || json_node_get_value_type (is) != json_node_get_value_type (was) ||
          (!may_differ (member->data, was) && !keeps (is, was)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
keeps_elements (JsonArray *now, JsonArray *old)
{
  gboolean kept = json_array_get_length (now) == json_array_get_length (old);

  for (guint i = 0; kept && i < json_array_get_length (old); i++)
    kept = keeps (json_array_get_element (now, i), json_array_get_element (old, i));
  return kept;
}

static gboolean
keeps (JsonNode *now, JsonNode *old)
{
  if (JSON_NODE_HOLDS_OBJECT (old) && JSON_NODE_HOLDS_OBJECT (now))
    return keeps_members (json_node_get_object (now), json_node_get_object (old));
  if (JSON_NODE_HOLDS_ARRAY (old) && JSON_NODE_HOLDS_ARRAY (now))
    return keeps_elements (json_node_get_array (now), json_node_get_array (old));
  return json_node_equal (now, old);
}
/* NOLINTEND(misc-no-recursion) */

static JsonNode *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  JsonNode *node = json_from_string (text, &error);

  g_assert_no_error (error);
  g_assert_nonnull (node);
  return node;
}

static gboolean
is_newer_event (JsonNode *line)
{
  return JSON_NODE_HOLDS_OBJECT (line) &&
         json_object_has_member (json_node_get_object (line), "event") &&
         !g_strv_contains ((const char *const *) old_events,
                           json_object_get_string_member (json_node_get_object (line), "event"));
}

static void
assert_keeps_lines (const char *output, const char *recorded)
{
  g_auto (GStrv) lines = g_strsplit (output, "\n", -1);
  g_auto (GStrv) old_lines = g_strsplit (recorded, "\n", -1);
  guint matched = 0;

  for (guint i = 0; lines[i] != NULL && lines[i][0] != '\0'; i++)
    {
      g_autoptr (JsonNode) line = parse (lines[i]);

      if (is_newer_event (line))
        continue;
      g_assert_cmpstr (old_lines[matched], !=, "");

      g_autoptr (JsonNode) old = parse (old_lines[matched]);

      if (!keeps (line, old))
        g_error ("Line %u was\n%s\nand is now\n%s", matched + 1, old_lines[matched], lines[i]);
      matched++;
    }
  g_assert_cmpstr (old_lines[matched], ==, "");
}

static void
assert_keeps_list (const char *output, const char *recorded)
{
  g_autoptr (JsonNode) now = parse (output);
  g_autoptr (JsonNode) old = parse (recorded);
  JsonArray *elements = json_node_get_array (now);

  for (guint i = 0; i < json_array_get_length (json_node_get_array (old)); i++)
    {
      JsonNode *wanted = json_array_get_element (json_node_get_array (old), i);
      gboolean found = FALSE;

      for (guint j = 0; j < json_array_get_length (elements); j++)
        found |= keeps (json_array_get_element (elements, j), wanted);
      g_assert_true (found);
    }
}

static void
test_call (gconstpointer data)
{
  const char *name = data;
  g_autofree char *arguments = g_key_file_get_string (calls, name, "arguments", NULL);
  g_autofree char *compare = g_key_file_get_string (calls, name, "compare", NULL);
  g_autofree char *file = g_key_file_get_string (calls, name, "file", NULL);

  copy_inputs ();
  if (file != NULL)
    write_file (file, "");

  g_autoptr (Run) run = run_cli (arguments);

  g_test_message ("%s", run->err);
  g_assert_cmpint (run->status, ==, g_key_file_get_integer (calls, name, "status", NULL));

  g_autofree char *output = file != NULL ? read_file (file) : g_strdup (run->out);

  if (run->status == 0)
    g_assert_cmpstr (output, !=, "");
  if (compare == NULL)
    return;

  g_autofree char *record = g_strconcat (name, ".out", NULL);
  g_autofree char *recorded = read_fixture (record);

  if (g_str_equal (compare, "json"))
    assert_keeps_lines (output, recorded);
  else if (g_str_equal (compare, "list"))
    assert_keeps_list (output, recorded);
  else
    g_assert_cmpstr (output, ==, recorded);
}

static void
test_comparison (void)
{
  g_autoptr (JsonNode) old = parse ("{\"a\":[1,{\"b\":null}],\"cpu_seconds\":0.5}");
  g_autoptr (JsonNode) more = parse ("{\"a\":[1,{\"b\":null,\"c\":2}],\"cpu_seconds\":0.7}");
  static const char *const broken[] = { "{\"a\":[1,{}],\"cpu_seconds\":0.5}",
                                        "{\"a\":[2,{\"b\":null}],\"cpu_seconds\":0.5}",
                                        "{\"a\":[1,{\"b\":null},3],\"cpu_seconds\":0.5}",
                                        "{\"a\":[1,{\"b\":null}],\"cpu_seconds\":\"0.5\"}" };

  g_assert_true (keeps (more, old));
  for (gsize i = 0; i < G_N_ELEMENTS (broken); i++)
    {
      g_autoptr (JsonNode) node = parse (broken[i]);

      g_assert_false (keeps (node, old));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_autofree char *text = read_fixture ("calls.ini");
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, NULL));
  calls = file;

  g_auto (GStrv) events = read_list ("events");
  g_auto (GStrv) names = g_key_file_get_groups (calls, NULL);

  old_events = events;
  g_test_add_func ("/cli/" RELEASE "/only-additions-pass-the-comparison", test_comparison);
  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat ("/cli/" RELEASE "/", names[i], NULL);

      g_test_add_data_func (path, names[i], test_call);
    }
  return run_tests ();
}
