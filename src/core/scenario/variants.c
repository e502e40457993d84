#include "config.h"

#include "core/scenario/variants.h"

#include <glib/gi18n-lib.h>

static const char *const los_words[] = { "standard", "either", "both", NULL };
static const char *const los_names[] = { N_ ("Standard"), N_ ("Either hex"), N_ ("Both hexes"),
                                         NULL };
static const char *const road_words[] = { "1", "2", "3", "4", "5", "6", "7", "8", "9", NULL };
static const char *const entry_words[] = { "off", "free-unit", "all", NULL };
static const char *const entry_names[] = { N_ ("Off"), N_ ("With a free unit"), N_ ("All units"),
                                           NULL };
static const char *const switch_words[] = { "off", "on", NULL };

static const VariantInfo infos[N_VARIANTS] = {
  [VARIANT_LOS] = { "los", 0, los_words, los_names, N_ ("Line of sight"),
                    N_ ("Which rough hexes block a line that runs between two of them") },
  [VARIANT_ROAD_LIMIT] = { "road-limit", 1, road_words, NULL, N_ ("Road movement"),
                           N_ ("Hexes that a unit may move along a road in one round, at a point each") },
  [VARIANT_STACK_ENTRY] = { "stack-entry", 0, entry_words, entry_names, N_ ("Stacked entry"),
                            N_ ("Entering on top of a unit that has just entered costs nothing") },
  [VARIANT_VACANT_COVER] = { "vacant-cover", 0, switch_words, NULL, N_ ("Air cover anywhere"),
                             N_ ("Air may cover a hex that holds no enemy") },
  [VARIANT_FOG] = { "fog", 0, switch_words, NULL, N_ ("Fog of war"),
                    N_ ("Each side sees only the enemies that its units can see") },
};

const VariantInfo *
variant_info (Variant variant)
{
  return &infos[variant];
}

static gboolean
assign_word (int *value, const VariantInfo *info, const char *word, GError **error)
{
  for (int i = 0; info->words[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, info->words[i]) == 0)
      {
        *value = info->first + i;
        return TRUE;
      }

  g_autofree char *words = g_strjoinv (", ", (char **) info->words);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” cannot be “%s”; it is one of: %s"), info->key, word, words);
  return FALSE;
}

gboolean
variants_assign (int *values, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  g_autoptr (GString) keys = g_string_new (NULL);

  for (Variant variant = 0; variant < N_VARIANTS; variant++)
    {
      if (g_strv_length (parts) == 2 && g_ascii_strcasecmp (parts[0], infos[variant].key) == 0)
        return assign_word (&values[variant], &infos[variant], parts[1], error);
      g_string_append_printf (keys, "%s%s", variant > 0 ? ", " : "", infos[variant].key);
    }
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” is not KEY=VALUE with one of these keys: %s"), assignment, keys->str);
  return FALSE;
}
