/* The start screen: games to continue, and scenarios to play or edit. */
#pragma once

#include <gtk/gtk.h>

#define HF_TYPE_START_PAGE (hf_start_page_get_type ())
G_DECLARE_FINAL_TYPE (HfStartPage, hf_start_page, HF, START_PAGE, GtkBox)

GtkWidget *hf_start_page_new (void);
