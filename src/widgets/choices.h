/* Drop-downs and combo rows that keep their value readable. GTK would rather shorten it to an
 * ellipsis than wrap the title beside it. */
#pragma once

#include <adwaita.h>

/* For a GtkDropDown or an AdwComboRow of strings. Its list still shows every choice in full. */
void choices_keep_readable (gpointer chooser);
/* What such a chooser shows as its value, for a choice that is long. */
void choices_set_short_name (GtkStringList *choices, guint position, const char *name);
