/* Arrays whose elements own memory, as the scenario's do. */
#pragma once

#include <glib.h>

static inline GArray *
owning_array_new (guint element_size, GDestroyNotify clear)
{
  GArray *array = g_array_new (FALSE, TRUE, element_size);

  g_array_set_clear_func (array, clear);
  return array;
}
