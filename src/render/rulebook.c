#include "render/rulebook.h"

void
rulebook_text (Rulebook *book, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  book->paragraph (book, text);
}

void
rulebook_prose (Rulebook *book, const Scenario *scenario, const char *heading, const char *prose)
{
  g_auto (GStrv) paragraphs = g_strsplit (prose, "\n", -1);

  if (paragraphs[0] != NULL)
    book->heading (book, heading);
  for (int i = 0; paragraphs[i] != NULL; i++)
    book->paragraph (book, scenario_text (scenario, paragraphs[i]));
}
