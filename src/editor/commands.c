/* The toolbox's commands that come from buttons and forms. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/system.h"
#include "editor/toolbox-private.h"

int
toolbox_commit_added (HfToolbox *self,
                      Scenario *edited,
                      Subject subject,
                      int index,
                      const char *gesture)
{
  hf_document_commit (self->document, edited, _ (subject_info (self->rules, subject)->add),
                      gesture);
  if (index >= 0)
    hf_toolbox_select (self, subject, index);
  else
    g_signal_emit_by_name (self, "refused", _ (subject_info (self->rules, subject)->full));
  return index;
}

void
hf_toolbox_add (HfToolbox *self, Subject subject)
{
  toolbox_system (self)->add (self, subject);
}

void
hf_toolbox_duplicate_unit (HfToolbox *self)
{
  const EditSystem *system = toolbox_system (self);
  int unit = hf_toolbox_get_selected (self, system->units);

  if (unit == NOTHING_SELECTED)
    return;

  Scenario *edited = hf_document_begin (self->document);
  toolbox_commit_added (self, edited, system->units, system->duplicate (edited, unit), NULL);
}

static GStrv
list_losses (HfToolbox *self, Subject subject, int index)
{
  g_autoptr (GStrvBuilder) losses = g_strv_builder_new ();

  if (index != NOTHING_SELECTED)
    toolbox_system (self)->list_losses (hf_toolbox_get_scenario (self), subject, index, losses);
  return g_strv_builder_end (losses);
}

/* A stroke cannot stop for a question, so it tells afterwards. */
void
toolbox_tell_losses (HfToolbox *self, GStrv losses)
{
  g_autofree char *text = g_strjoinv (" ", losses);

  if (losses[0] != NULL)
    g_signal_emit_by_name (self, "lost", text);
}

void
toolbox_erase (HfToolbox *self, Subject subject, int index)
{
  g_auto (GStrv) losses = list_losses (self, subject, index);

  toolbox_remove (self, subject, index, STROKE);
  toolbox_tell_losses (self, losses);
}

GStrv
hf_toolbox_removal_losses (HfToolbox *self, Subject subject)
{
  return list_losses (self, subject,
                      hf_toolbox_can_remove (self, subject)
                          ? hf_toolbox_get_selected (self, subject)
                          : NOTHING_SELECTED);
}

void
toolbox_remove (HfToolbox *self, Subject subject, int index, const char *gesture)
{
  Scenario *edited = hf_document_begin (self->document);

  if (subject == SUBJECT_HEX)
    edit_name_place (edited, index, "");
  else
    toolbox_system (self)->removers[subject](edited, index);
  if (subject_info (self->rules, subject)->removal_unselects)
    self->selected[subject] = NOTHING_SELECTED;
  hf_document_commit (self->document, edited, _ (subject_info (self->rules, subject)->remove),
                      gesture);
}

gboolean
hf_toolbox_can_remove (HfToolbox *self, Subject subject)
{
  const Scenario *scenario = hf_toolbox_get_scenario (self);
  int index = hf_toolbox_get_selected (self, subject);

  if (subject_info (self->rules, subject)->remove == NULL || index == NOTHING_SELECTED)
    return FALSE;
  if (subject == SUBJECT_HEX)
    return scenario_place_at (scenario, index) != NULL;
  return toolbox_system (self)->removers[subject] != NULL &&
         subject_count (scenario, subject) > subject_info (self->rules, subject)->fewest;
}

void
hf_toolbox_remove (HfToolbox *self, Subject subject)
{
  toolbox_end_stroke (self);
  if (hf_toolbox_can_remove (self, subject))
    toolbox_remove (self, subject, hf_toolbox_get_selected (self, subject), NULL);
}

char *
hf_toolbox_refuse_resize (HfToolbox *self, Margins margins)
{
  return toolbox_system (self)->refuse_resize (&hf_toolbox_get_scenario (self)->grid, margins);
}

GStrv
hf_toolbox_resize_losses (HfToolbox *self, Margins margins)
{
  return toolbox_system (self)->resize_losses (hf_toolbox_get_scenario (self), margins);
}

void
hf_toolbox_resize (HfToolbox *self, Margins margins)
{
  Scenario *edited = hf_document_begin (self->document);

  toolbox_system (self)->resize (edited, margins);
  for (Subject subject = 0; subject < MAX_SUBJECTS; subject++)
    if (subject_info (self->rules, subject)->resizing_unselects)
      self->selected[subject] = NOTHING_SELECTED;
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
