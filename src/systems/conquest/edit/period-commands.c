/* The commands that change a period's numbers and unit types. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/toolbox-private.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"

void
hf_toolbox_revise_period (HfToolbox *self, Period *period, const char *title)
{
  Scenario *edited = hf_document_begin (self->document);

  edit_revise_period (edited, period);
  hf_document_commit (self->document, edited, title, NULL);
}

void
hf_toolbox_clone_type (HfToolbox *self)
{
  int type = hf_toolbox_get_selected (self, SUBJECT_UNIT_TYPE);

  if (type == NOTHING_SELECTED)
    return;

  Scenario *edited = hf_document_begin (self->document);
  toolbox_commit_added (self, edited, SUBJECT_UNIT_TYPE, edit_clone_type (edited, type), NULL);
}

void
hf_toolbox_set_type_icon (HfToolbox *self, const char *icon_name)
{
  int type = hf_toolbox_get_selected (self, SUBJECT_UNIT_TYPE);

  if (type == NOTHING_SELECTED)
    return;

  Period *period = period_copy (scenario_world (hf_toolbox_get_scenario (self))->period);
  period->icon_name[type] = period_keep (period, icon_name);
  hf_toolbox_revise_period (self, period, _ ("Silhouette"));
}
