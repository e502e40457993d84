/* A group of rows that follows the selection.
 *
 * Properties: "needs" and "lacks" name a field that must, or must not, apply for the group to show.
 * "repeats" names a subject, such as "turn", for which the EditorUi adds rows. Without "needs",
 * such a group shows only while it has some. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_FIELD_GROUP (hf_field_group_get_type ())
G_DECLARE_FINAL_TYPE (HfFieldGroup, hf_field_group, HF, FIELD_GROUP, AdwPreferencesGroup)

/* For an EditorUi's repeater: shows the next row, with a title. A position keeps its first field.
 */
void
hf_field_group_repeat (HfFieldGroup *self, const char *field, int index, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
