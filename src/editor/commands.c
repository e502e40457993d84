/* The toolbox's commands that come from buttons and forms. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/presets.h"
#include "editor/toolbox-private.h"

static const struct
{
  const char *add;
  const char *remove;
  const char *full;
} wording[N_SUBJECTS] = {
  [SUBJECT_TERRAIN] = { N_ ("Add Terrain Type"), N_ ("Delete Terrain Type"),
                        N_ ("This scenario has as many terrain types as it can hold.") },
  [SUBJECT_UNIT] = { N_ ("Add Unit"), N_ ("Delete Unit"),
                     N_ ("This scenario has as many units of that kind as it can hold.") },
  [SUBJECT_AREA] = { N_ ("Add Area"), N_ ("Delete Area"),
                     N_ ("This scenario has as many areas as it can hold.") },
  [SUBJECT_OBJECTIVE] = { N_ ("Add Objective"), N_ ("Delete Objective"),
                          N_ ("This scenario has as many objectives as it can hold.") },
  [SUBJECT_DOMAIN] = { N_ ("Add Domain"), N_ ("Delete Domain"),
                       N_ ("This scenario has as many domains as it can hold.") },
  [SUBJECT_HEX] = { .remove = N_ ("Delete Place Name") },
};

int
toolbox_commit_added (HfToolbox *self,
                      Scenario *edited,
                      Subject subject,
                      int index,
                      const char *gesture)
{
  hf_document_commit (self->document, edited, _ (wording[subject].add), gesture);
  if (index >= 0)
    hf_toolbox_select (self, subject, index);
  else
    g_signal_emit_by_name (self, "refused", _ (wording[subject].full));
  return index;
}

/* Numbers the new unit, so that two of a kind can be told apart in the log. */
static void
number_unit (const CardScenario *cards, CardUnit *unit)
{
  g_autofree char *name = unit->name;
  g_autofree char *label = unit->label;
  int number = 1;

  for (UnitId other = 0; other < (int) cards->units->len; other++)
    {
      const CardUnit *data = card_scenario_unit (cards, other);

      if (data->side == unit->side && g_str_has_prefix (data->label, label))
        number = MAX (
            number, (int) MIN (g_ascii_strtoull (data->label + strlen (label), NULL, 10), 998) + 1);
    }
  unit->name = g_strdup_printf ("%s %d", name, number);
  unit->label = g_strdup_printf ("%s %d", label, number);
}

UnitId
toolbox_add_unit (HfToolbox *self, HexId hex, const char *gesture)
{
  Scenario *edited = hf_document_begin (self->document);
  CardUnit unit = preset_unit (&unit_presets[self->settings.preset], self->settings.side);

  if (unit.kind == UNIT_GROUND)
    number_unit (&edited->cards, &unit);

  UnitId added = edit_add_unit (edited, unit);
  if (added != UNIT_NONE && hex != HEX_NONE)
    edit_place_unit (edited, added, hex);
  return toolbox_commit_added (self, edited, SUBJECT_UNIT, added, gesture);
}

void
hf_toolbox_add (HfToolbox *self, Subject subject)
{
  if (subject == SUBJECT_UNIT)
    {
      toolbox_add_unit (self, HEX_NONE, NULL);
      return;
    }
  g_return_if_fail (subject == SUBJECT_TERRAIN || subject == SUBJECT_DOMAIN);

  Scenario *edited = hf_document_begin (self->document);
  int index = subject == SUBJECT_TERRAIN ? edit_add_terrain (edited) : edit_add_domain (edited);
  toolbox_commit_added (self, edited, subject, index, NULL);
}

void
hf_toolbox_add_area (HfToolbox *self, AreaKind kind)
{
  Scenario *edited = hf_document_begin (self->document);

  toolbox_commit_added (self, edited, SUBJECT_AREA,
                        edit_add_area (edited, kind, self->settings.side), NULL);
}

void
hf_toolbox_duplicate_unit (HfToolbox *self)
{
  UnitId unit = hf_toolbox_get_selected (self, SUBJECT_UNIT);

  if (unit == NOTHING_SELECTED)
    return;

  Scenario *edited = hf_document_begin (self->document);
  toolbox_commit_added (self, edited, SUBJECT_UNIT, edit_duplicate_unit (edited, unit), NULL);
}

void
toolbox_remove (HfToolbox *self, Subject subject, int index, const char *gesture)
{
  static void (*const removers[N_SUBJECTS]) (Scenario *, int) = {
    [SUBJECT_TERRAIN] = edit_remove_terrain, [SUBJECT_UNIT] = edit_remove_unit,
    [SUBJECT_AREA] = edit_remove_area,       [SUBJECT_OBJECTIVE] = edit_remove_objective,
    [SUBJECT_DOMAIN] = edit_remove_domain,
  };
  Scenario *edited = hf_document_begin (self->document);

  if (subject == SUBJECT_HEX)
    edit_name_place (edited, index, "");
  else
    removers[subject](edited, index);
  if (subject == SUBJECT_UNIT || subject == SUBJECT_OBJECTIVE)
    self->selected[subject] = NOTHING_SELECTED;
  hf_document_commit (self->document, edited, _ (wording[subject].remove), gesture);
}

gboolean
hf_toolbox_can_remove (HfToolbox *self, Subject subject)
{
  const Scenario *scenario = hf_toolbox_get_scenario (self);
  int index = hf_toolbox_get_selected (self, subject);

  if (wording[subject].remove == NULL || index == NOTHING_SELECTED)
    return FALSE;
  if (subject == SUBJECT_HEX)
    return scenario_place_at (scenario, index) != NULL;
  return subject != SUBJECT_TERRAIN || scenario->terrain_types->len > 1;
}

void
hf_toolbox_remove (HfToolbox *self, Subject subject)
{
  toolbox_end_stroke (self);
  if (hf_toolbox_can_remove (self, subject))
    toolbox_remove (self, subject, hf_toolbox_get_selected (self, subject), NULL);
}

void
hf_toolbox_resize (HfToolbox *self, Margins margins)
{
  Scenario *edited = hf_document_begin (self->document);

  edit_resize (edited, margins);
  self->selected[SUBJECT_HEX] = NOTHING_SELECTED;
  hf_document_commit (self->document, edited, _ ("Resize Map"), NULL);
}

static void
commit_field (HfToolbox *self, Scenario *edited, const Field *field, int index, const char *title)
{
  g_autofree char *gesture = g_strdup_printf ("%s %d", field->name, index);
  gboolean runs_on = field->kind == FIELD_NUMBER || field_is_text (field);

  hf_document_commit (self->document, edited, title, runs_on ? gesture : NULL);
}

void
hf_toolbox_set_field (HfToolbox *self, const Field *field, int index, int value, const char *title)
{
  if (!field_applies (field, hf_toolbox_get_scenario (self), index))
    return;

  Scenario *edited = hf_document_begin (self->document);
  field_set (field, edited, index, value);
  commit_field (self, edited, field, index, title);
}

void
hf_toolbox_set_text (HfToolbox *self,
                     const Field *field,
                     int index,
                     const char *text,
                     const char *title)
{
  if (!field_applies (field, hf_toolbox_get_scenario (self), index))
    return;

  Scenario *edited = hf_document_begin (self->document);
  field_set_text (field, edited, index, text);
  commit_field (self, edited, field, index, title);
}
