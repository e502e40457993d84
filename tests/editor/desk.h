/* A document and its toolbox, worked as a designer would. */
#pragma once

#include "editor/toolbox.h"
#include "systems/conquest/scenario/period.h"

/* On a copy of a bundled scenario, or on a blank one for NULL. */
HfToolbox *desk_open (const char *id);
/* On a generated world, or on open sea for no sides. It has no history. */
HfToolbox *desk_world (int width, int height, int n_sides);
/* On a new file that holds @xml. */
HfToolbox *desk_read (const char *xml);
/* The text of a file in tests/fixtures. */
GString *desk_fixture (const char *name);
char *desk_xml (HfToolbox *desk);
/* Asserts that the scenario reads back from its XML, and then writes the same. */
void desk_assert_reopens (HfToolbox *desk);

Period *desk_period (const char *id);

HexId desk_hex (HfToolbox *desk, const char *name);
/* Drags @tool through hexes named CCRR, which may lie off the map. */
void desk_stroke (HfToolbox *desk, Tool tool, const char *names, gboolean erase);
/* These set a field of what is selected. */
void desk_set (HfToolbox *desk, const char *field, int value);
void desk_type (HfToolbox *desk, const char *field, const char *text);
/* Selects one and removes it. */
void desk_remove (HfToolbox *desk, Subject subject, int index);
void desk_undo (HfToolbox *desk);
/* Selects one, and asserts what removing it would lose, a sentence a line. */
void desk_assert_losses (HfToolbox *desk, Subject subject, int index, const char *expected);
/* Goes to the problem that mentions @text, asserts that it leads to @tool, and returns its hex. */
HexId desk_follow (HfToolbox *desk, const char *text, Tool tool);

#define assert_xml_has(desk, text)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *whole = desk_xml (desk);                                                      \
    if (strstr (whole, text) == NULL)                                                              \
      g_assert_cmpstr (whole, ==, text);                                                           \
  }                                                                                                \
  G_STMT_END
