/* A world's reinforcements by turn, from which one can be selected. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_SCHEDULE_LIST (hf_schedule_list_get_type ())
G_DECLARE_FINAL_TYPE (HfScheduleList, hf_schedule_list, HF, SCHEDULE_LIST, AdwPreferencesGroup)
