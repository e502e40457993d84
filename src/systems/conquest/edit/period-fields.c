/* The fields of a period that are not its words: its types, notes and names. */
#include "core/scenario/text.h"
#include "editor/names.h"
#include "systems/conquest/edit/conquest-fields.h"
#include "systems/conquest/edit/conquest-tools.h"

static const PeriodType *
type_of (const Scenario *scenario, Axis axis, int type)
{
  return &scenario_world (scenario)->period->types[axis][type];
}

/* Sets the text at @offset in a PeriodType. */
static void
set_type_text (Scenario *scenario, Axis axis, int type, gsize offset, const char *text)
{
  Period *period = period_copy (scenario_world (scenario)->period);
  g_autofree char *printable = text_printable (text);

  G_STRUCT_MEMBER (const char *, &period->types[axis][type], offset) =
      period_keep (period, printable);
  edit_revise_period (scenario, period);
}

/* Takes the last letter typed, unless a file could not hold it or another type has it. */
static void
set_type_letter (Scenario *scenario, Axis axis, int type, const char *text)
{
  char letter = text[MAX (strlen (text), 1) - 1];

  if (!g_ascii_isgraph (letter) ||
      period_find_letter (scenario_world (scenario)->period, axis, letter) != TYPE_NONE)
    return;

  Period *period = period_copy (scenario_world (scenario)->period);
  period->types[axis][type].letter = letter;
  edit_revise_period (scenario, period);
}

#define DEFINE_TYPE_TEXT(prefix, axis, member)                                                     \
  static char *get_##prefix##_##member (const Scenario *scenario, int type)                        \
  {                                                                                                \
    return g_strdup (type_of (scenario, axis, type)->member);                                      \
  }                                                                                                \
  static void set_##prefix##_##member (Scenario *scenario, int type, const char *text)             \
  {                                                                                                \
    set_type_text (scenario, axis, type, offsetof (PeriodType, member), text);                     \
  }

#define DEFINE_TYPE_LETTER(prefix, axis)                                                           \
  static char *get_##prefix##_letter (const Scenario *scenario, int type)                          \
  {                                                                                                \
    return g_strndup (&type_of (scenario, axis, type)->letter, 1);                                 \
  }                                                                                                \
  static void set_##prefix##_letter (Scenario *scenario, int type, const char *text)               \
  {                                                                                                \
    set_type_letter (scenario, axis, type, text);                                                  \
  }

static char *
join_lines (const GPtrArray *list)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < list->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) list->pdata[i]);
  return g_string_free (text, FALSE);
}

/* Sets the list at @offset in the Period, whose lines have at most @limit characters. */
static void
set_lines (Scenario *scenario, gsize offset, int limit, const char *text)
{
  Period *period = period_copy (scenario_world (scenario)->period);
  GPtrArray *list = G_STRUCT_MEMBER (GPtrArray *, period, offset);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_ptr_array_set_size (list, 0);
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = text_cut (lines[i], limit);

      if (!text_is_blank (line))
        g_ptr_array_add (list, (char *) period_keep (period, line));
    }
  edit_revise_period (scenario, period);
}

#define DEFINE_LINES(list, limit)                                                                  \
  static char *get_##list (const Scenario *scenario, int index G_GNUC_UNUSED)                      \
  {                                                                                                \
    return join_lines (scenario_world (scenario)->period->list);                                   \
  }                                                                                                \
  static void set_##list (Scenario *scenario, int index G_GNUC_UNUSED, const char *text)           \
  {                                                                                                \
    set_lines (scenario, offsetof (Period, list), limit, text);                                    \
  }

/* clang-format off */
DEFINE_TYPE_TEXT (unit, AXIS_UNIT, name)
DEFINE_TYPE_TEXT (unit, AXIS_UNIT, help)
DEFINE_TYPE_LETTER (unit, AXIS_UNIT)
DEFINE_TYPE_TEXT (resource, AXIS_RESOURCE, name)
DEFINE_TYPE_TEXT (resource, AXIS_RESOURCE, help)
DEFINE_TYPE_TEXT (terrain, AXIS_TERRAIN, name)
DEFINE_TYPE_TEXT (terrain, AXIS_TERRAIN, help)
DEFINE_TYPE_LETTER (terrain, AXIS_TERRAIN)
DEFINE_TYPE_TEXT (domain, AXIS_DOMAIN, name)
DEFINE_LINES (notes, MAX_PROSE_LENGTH)
DEFINE_LINES (side_names, MAX_NAME_LENGTH)
DEFINE_LINES (unit_names, MAX_NAME_LENGTH)

#define THROUGH(name) .get_text = get_##name, .set_text = set_##name

const Field period_fields[] = {
  { "utype-name", SUBJECT_UNIT_TYPE, FIELD_TEXT, THROUGH (unit_name) },
  { "utype-help", SUBJECT_UNIT_TYPE, FIELD_TEXT, THROUGH (unit_help) },
  { "utype-letter", SUBJECT_UNIT_TYPE, FIELD_TEXT, THROUGH (unit_letter) },
  { "rtype-name", SUBJECT_RESOURCE, FIELD_TEXT, THROUGH (resource_name) },
  { "rtype-help", SUBJECT_RESOURCE, FIELD_TEXT, THROUGH (resource_help) },
  { "ttype-name", SUBJECT_TERRAIN, FIELD_TEXT, THROUGH (terrain_name) },
  { "ttype-color", SUBJECT_TERRAIN, FIELD_TEXT, THROUGH (terrain_help) },
  { "ttype-letter", SUBJECT_TERRAIN, FIELD_TEXT, THROUGH (terrain_letter) },
  { "dtype-name", SUBJECT_DOMAIN, FIELD_TEXT, THROUGH (domain_name) },
  { "period-notes", SUBJECT_SCENARIO, FIELD_PARAGRAPHS, THROUGH (notes) },
  { "period-side-names", SUBJECT_SCENARIO, FIELD_PARAGRAPHS, THROUGH (side_names) },
  { "period-unit-names", SUBJECT_SCENARIO, FIELD_PARAGRAPHS, THROUGH (unit_names) },
  { NULL },
};
/* clang-format on */
