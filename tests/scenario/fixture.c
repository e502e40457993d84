#include "scenario/fixture.h"

#include <libxml/relaxng.h>

#include "core/scenario/scenario-xml.h"

static const char *chosen;

void
fixture_choose (const char *name)
{
  chosen = name;
}

GString *
fixture (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "fixtures", chosen, NULL),
                                      &text, NULL, NULL));
  return g_string_new (text);
}

GString *
changed (const char *old, const char *new)
{
  GString *text = fixture ();

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  return text;
}

Scenario *
parse (const char *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (Problems) problems = problems_new ("a.xml");
  Scenario *scenario = scenario_parse (bytes, problems);

  g_assert_cmpint (scenario != NULL, ==, problems_check (problems, error));
  return scenario;
}

void
assert_formats_as (const Scenario *scenario, const char *expected, gsize size)
{
  g_autoptr (GBytes) bytes = scenario_format (scenario);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autofree char *wanted = g_strndup (expected, size);

  g_assert_cmpstr (text, ==, wanted);
}

void
assert_reads_as_fixture (const char *data, gsize size)
{
  g_autoptr (GString) canonical = fixture ();
  g_autoptr (GError) error = NULL;
  g_autoptr (Scenario) scenario = parse (data, size, &error);

  g_assert_no_error (error);
  g_autoptr (Scenario) copy = scenario_copy (scenario);
  assert_formats_as (copy, canonical->str, canonical->len);
}

void
assert_fits_schema (const char *data, gsize size)
{
  xmlRelaxNGParserCtxt *parser = xmlRelaxNGNewParserCtxt (
      g_test_get_filename (G_TEST_DIST, "..", "data", "schema", "scenario.rng", NULL));
  xmlRelaxNG *schema = xmlRelaxNGParse (parser);
  xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt (schema);
  g_autoptr (xmlDoc) document = xmlReadMemory (data, (int) size, NULL, NULL, XML_PARSE_NONET);

  g_assert_nonnull (schema);
  g_assert_cmpint (xmlRelaxNGValidateDoc (validator, document), ==, 0);
  xmlRelaxNGFreeValidCtxt (validator);
  xmlRelaxNGFree (schema);
  xmlRelaxNGFreeParserCtxt (parser);
}

void
assert_refused (const char *text, const char *expected)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, strlen (text), &error));
  g_autofree char *start = g_strndup (error->message, strlen (expected));
  g_assert_cmpstr (start, ==, expected);
}

void
assert_faults (const char *const (*faults)[3], gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (GString) text = changed (faults[i][0], faults[i][1]);

      assert_refused (text->str, faults[i][2]);
    }
}
