/* A file's comments stay with their elements through every kind of edit. */
#include "desk.h"
#include "support/private-home.h"
#include "systems/cards/edit/card-tools.h"
#include "systems/conquest/edit/conquest-tools.h"

#define BATTLE "scenario-format-1.xml"
#define WORLD "world-format-1.xml"

/* With the comment "mine" before the first place that has @start. */
static HfToolbox *
open_commented (const char *fixture, const char *start)
{
  g_autoptr (GString) xml = desk_fixture (fixture);
  g_autofree char *commented = g_strconcat ("<!--mine-->", start, NULL);

  g_assert_cmpuint (g_string_replace (xml, start, commented, 1), ==, 1);
  return desk_read (xml->str);
}

/* The comment is there once, and @start follows it. */
static void
assert_precedes (HfToolbox *desk, const char *start)
{
  g_autofree char *xml = desk_xml (desk);
  g_auto (GStrv) parts = g_strsplit (xml, "<!--mine-->", -1);

  g_assert_cmpuint (g_strv_length (parts), ==, 2);

  g_autofree char *next = g_strndup (g_strchug (parts[1]), strlen (start));
  g_assert_cmpstr (next, ==, start);
  desk_assert_reopens (desk);
}

static void
test_unit (void)
{
  g_autoptr (HfToolbox) desk = open_commented (BATTLE, "<unit id=\"late\"");

  desk_remove (desk, SUBJECT_UNIT, 0);
  hf_toolbox_select (desk, SUBJECT_UNIT, 0);
  desk_type (desk, "unit-id", "early");
  hf_toolbox_duplicate_unit (desk);
  assert_precedes (desk, "<unit id=\"early\"");
  desk_remove (desk, SUBJECT_UNIT, 0);
  assert_precedes (desk, "</units>");
  desk_undo (desk);
  assert_precedes (desk, "<unit id=\"early\"");
}

static void
test_map (void)
{
  static const char *const elements[][2] = {
    { "<row>. . &lt;", "<row>. . . &lt;" },
    { "<place", "<place hex=\"0402\"" },
    { "<road", "<road" },
    { "<objective", "<objective hex=\"0503\"" },
    { "<area id=\"east", "<area id=\"east" },
    { "<domain id=\"sky", "<domain id=\"sky" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    {
      g_autoptr (HfToolbox) desk = open_commented (BATTLE, elements[i][0]);

      hf_toolbox_resize (desk, (Margins){ .west = 1, .north = 1 });
      desk_stroke (desk, TOOL_OBJECTIVE, "0502 0503", FALSE);
      desk_stroke (desk, TOOL_ROAD, "0302 0402", TRUE);
      desk_remove (desk, SUBJECT_AREA, 0);
      desk_remove (desk, SUBJECT_DOMAIN, 0);
      desk_set (desk, "high-columns", STAGGER_EVEN);
      assert_precedes (desk, elements[i][1]);
    }
}

static void
test_paragraph (void)
{
  g_autoptr (HfToolbox) desk = open_commented (BATTLE, "<p>Deux");

  desk_type (desk, "briefing", "New.\nFirst paragraph.\nDeuxième  paragraphe.");
  assert_precedes (desk, "<p>Deux");
  desk_type (desk, "briefing", "First paragraph.\nReworded.");
  assert_precedes (desk, "<p>Reworded");
  desk_type (desk, "briefing", "");
  assert_precedes (desk, "</scenario>");
}

static void
test_world (void)
{
  static const char *const elements[][2] = {
    { "<unit-type id=\"camp", "<unit-type id=\"camp" },
    { "<set word=\"hit\" for=\"boat", "<set word=\"hit\" for=\"boat" },
    { "<unit-name>Brenne", "<unit-name>Brenne" },
    { "<stance side=\"green\" towards=\"blue", "<stance side=\"green\" towards=\"blue" },
    { "<condition outcome=\"lose", "<condition outcome=\"lose" },
    { "<unit type=\"camp", "<unit type=\"camp" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (elements); i++)
    {
      g_autoptr (HfToolbox) desk = open_commented (WORLD, elements[i][0]);

      desk_remove (desk, SUBJECT_PLACEMENT, 0);
      desk_remove (desk, SUBJECT_UNIT_TYPE, 0);
      desk_remove (desk, SUBJECT_CONDITION, 0);
      desk_remove (desk, SUBJECT_SIDE, 0);
      assert_precedes (desk, elements[i][1]);
    }
}

/* The history stores one of two units that are alike as a reference to the other. */
static void
test_twins (void)
{
  g_autoptr (GString) xml = desk_fixture (WORLD);

  g_string_replace (xml, "</units>",
                    "<unit type=\"kite\" in=\"1\"/><!--mine--><unit type=\"kite\" in=\"1\"/>"
                    "<unit type=\"boat\" hex=\"0101\"/></units>",
                    1);

  g_autoptr (HfToolbox) desk = desk_read (xml->str);

  desk_type (desk, "title", "Twins");
  desk_remove (desk, SUBJECT_PLACEMENT, 11);
  assert_precedes (desk, "</units>");
  desk_undo (desk);
  assert_precedes (desk, "<unit type=\"kite\" in=\"1\"/>\n    <unit type=\"boat\"");
}

static void
test_boarding (void)
{
  g_autoptr (GString) xml = desk_fixture (WORLD);

  g_string_replace (xml, "<units>", "<units><!--mine--><unit type=\"spears\" hex=\"0303\"/>", 1);

  g_autoptr (HfToolbox) desk = desk_read (xml->str);

  desk_stroke (desk, TOOL_PLACEMENT, "0303 0403", FALSE);
  assert_precedes (desk, "<unit type=\"spears\" in=\"1\"/>\n  </units>");
}

static void
test_everywhere (gconstpointer fixture)
{
  g_autoptr (GString) xml = desk_fixture (fixture);
  g_auto (GStrv) pieces = g_strsplit (strchr (xml->str, '\n'), "<", -1);
  g_autoptr (GString) commented = g_string_new (NULL);
  guint count = g_strv_length (pieces);

  for (guint i = 1; i < count; i++)
    g_string_append_printf (commented, "<!--(%u)--><%s", i, pieces[i]);

  g_autoptr (HfToolbox) desk = desk_read (commented->str);

  for (Subject subject = 0; subject < MAX_SUBJECTS; subject++)
    desk_remove (desk, subject, 0);
  hf_toolbox_resize (desk, (Margins){ .north = -1 });
  desk_assert_reopens (desk);

  g_autofree char *edited = desk_xml (desk);
  for (guint i = 1; i < count; i++)
    {
      g_autofree char *comment = g_strdup_printf ("<!--(%u)-->", i);

      g_assert_nonnull (strstr (edited, comment));
      g_assert_true (strstr (edited, comment) == g_strrstr (edited, comment));
    }
}

int
main (int argc, char **argv)
{
  private_home_make ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/comments/follow-a-unit-and-outlive-it", test_unit);
  g_test_add_func ("/comments/follow-what-is-on-the-map", test_map);
  g_test_add_func ("/comments/follow-a-paragraph", test_paragraph);
  g_test_add_func ("/comments/follow-the-parts-of-a-world", test_world);
  g_test_add_func ("/comments/undo-tells-twins-apart", test_twins);
  g_test_add_func ("/comments/follow-a-unit-into-a-carrier", test_boarding);
  g_test_add_data_func ("/comments/none-is-lost-from-a-battle", BATTLE, test_everywhere);
  g_test_add_data_func ("/comments/none-is-lost-from-a-world", WORLD, test_everywhere);
  return g_test_run ();
}
