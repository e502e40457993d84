/* A group of rows that follows the selection.
 *
 * Properties: "needs" and "lacks" name a field that must, or must not, apply for the group to show.
 * "repeats" is "turn" for a row for each turn, or "sense" for two for each domain. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_FIELD_GROUP (hf_field_group_get_type ())
G_DECLARE_FINAL_TYPE (HfFieldGroup, hf_field_group, HF, FIELD_GROUP, AdwPreferencesGroup)
