/* A row of one of the editor's lists: a mark, a text and a detail. All are plain text. */
#pragma once

#include <gtk/gtk.h>

#define HF_TYPE_LIST_LINE (hf_list_line_get_type ())
G_DECLARE_FINAL_TYPE (HfListLine, hf_list_line, HF, LIST_LINE, GtkListBoxRow)

/* Adds or removes lines at the end of @list. Reusing the rest keeps the focus and the scrolling. */
void list_set_length (GtkListBox *list, int length);
HfListLine *list_line (GtkListBox *list, int position);

void hf_list_line_set_text (HfListLine *self, const char *text, const char *detail);
/* A square of 0xRRGGBB. */
void hf_list_line_set_color (HfListLine *self, guint32 color);
/* Or an icon, in the color of a style class such as "error". */
void hf_list_line_set_icon (HfListLine *self, const char *icon, const char *style);
