#include "config.h"

#include "core/scenario/variants.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/system.h"

const char *const off_on_words[] = { "off", "on", NULL };

const VariantInfo fog_variant = {
  .variant = VARIANT_FOG,
  .key = "fog",
  .words = off_on_words,
  .title = N_ ("Fog of war"),
  .summary = N_ ("Each side sees only the enemies that its units can see"),
};

const VariantInfo *const *
rules_variants (RulesKind rules)
{
  static const VariantInfo *const none[] = { NULL };

  return systems[rules].part->variants != NULL ? systems[rules].part->variants : none;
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
scenario_set_variant (Scenario *scenario, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  g_autoptr (GString) keys = g_string_new (NULL);
  const VariantInfo *const *variants = rules_variants (scenario->rules);

  for (int i = 0; variants[i] != NULL; i++)
    {
      const VariantInfo *info = variants[i];

      if (g_strv_length (parts) == 2 && g_ascii_strcasecmp (parts[0], info->key) == 0)
        return assign_word (&scenario->variants[info->variant], info, parts[1], error);
      g_string_append_printf (keys, "%s%s", i > 0 ? ", " : "", info->key);
    }
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("“%s” is not KEY=VALUE with one of these keys: %s"), assignment, keys->str);
  return FALSE;
}
