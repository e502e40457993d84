#pragma once

#include <gtk/gtk.h>

void preferences_show (GtkWindow *parent);
