#include "config.h"

#include "systems/cards/ui/editor/card-rows.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/edit/card-tools.h"
#include "systems/cards/edit/edit-events.h"
#include "systems/cards/scenario/titles.h"

void
repeat_turns (HfFieldGroup *group, HfToolbox *toolbox)
{
  for (int turn = 0; turn < scenario_cards (hf_toolbox_get_scenario (toolbox))->turns; turn++)
    hf_field_group_repeat (group, "turn-name", turn, _ ("Name of Turn %d"), turn + 1);
}

void
repeat_senses (HfFieldGroup *group, HfToolbox *toolbox)
{
  const GArray *domains = hf_toolbox_get_scenario (toolbox)->domains;
  UnitId unit = hf_toolbox_get_selected (toolbox, SUBJECT_UNIT);

  for (int domain = 0; domain < (int) domains->len && unit != NOTHING_SELECTED; domain++)
    {
      const char *name = g_array_index (domains, Domain, domain).name;
      int sense = unit * MAX_DOMAINS + domain;

      /* Translators: %s is a domain, such as Land or Air. */
      hf_field_group_repeat (group, "sense-is", sense, _ ("Is in “%s”"), name);
      hf_field_group_repeat (group, "sense-sees", sense, _ ("Sees “%s”"), name);
    }
}

static gboolean
has_usual_classes (const Scenario *scenario)
{
  return scenario_cards (scenario)->classes->len == 0;
}

static char *
name_factor (const Scenario *scenario, const CardUnit *unit, int step, UnitClass target)
{
  const char *full = target == CLASS_ARMORED ? _ ("Anti-Armor") : _ ("Anti-Infantry");
  /* Translators: %s is a class of unit, such as Foot. */
  g_autofree char *name =
      has_usual_classes (scenario)
          ? g_strdup (full)
          : g_strdup_printf (_ ("Against %s"), scenario_class_name (scenario, target));

  if (step == 0)
    return g_steal_pointer (&name);
  if (has_usual_classes (scenario) && unit->n_steps <= 2)
    return g_strdup (target == CLASS_ARMORED ? _ ("Reduced Anti-Armor")
                                             : _ ("Reduced Anti-Infantry"));
  /* Translators: a factor, such as Anti-Armor, once the unit has lost that many steps. */
  return g_strdup_printf (ngettext ("%1$s, After %2$d Loss", "%1$s, After %2$d Losses", step), name,
                          step);
}

/* The rows of steps that the unit lacks are there, but hidden. */
void
repeat_factors (HfFieldGroup *group, HfToolbox *toolbox)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  const CardScenario *cards = scenario_cards (scenario);
  UnitId unit = hf_toolbox_get_selected (toolbox, SUBJECT_UNIT);

  for (int step = 0; step < CARD_MAX_STEPS && unit != NOTHING_SELECTED; step++)
    for (UnitClass target = 0; target < card_scenario_n_classes (cards); target++)
      {
        g_autofree char *name =
            name_factor (scenario, card_scenario_unit (cards, unit), step, target);

        hf_field_group_repeat (group, "factor", factor_index (unit, step, target), "%s", name);
      }
}

static void
repeat_closings (HfFieldGroup *group, HfToolbox *toolbox, const char *field, Subject subject)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  int first = hf_toolbox_get_selected (toolbox, subject) * CARD_MAX_CLASSES;

  if (first < 0)
    return;
  if (has_usual_classes (scenario))
    {
      hf_field_group_repeat (group, field, first + CLASS_SOFT, "%s", _ ("Closed to Soft Units"));
      hf_field_group_repeat (group, field, first + CLASS_ARMORED, "%s",
                             _ ("Closed to Armored Units"));
      return;
    }
  for (UnitClass i = 0; i < card_scenario_n_classes (scenario_cards (scenario)); i++)
    /* Translators: %s is a class of unit, such as Foot. */
    hf_field_group_repeat (group, field, first + i, _ ("Closed to %s"),
                           scenario_class_name (scenario, i));
}

void
repeat_passages (HfFieldGroup *group, HfToolbox *toolbox)
{
  repeat_closings (group, toolbox, "terrain-closed-to", SUBJECT_TERRAIN);
}

void
repeat_crossings (HfFieldGroup *group, HfToolbox *toolbox)
{
  repeat_closings (group, toolbox, "edge-closed-to", SUBJECT_EDGE_TYPE);
}

void
repeat_costs (HfFieldGroup *group, HfToolbox *toolbox)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  int first = hf_toolbox_get_selected (toolbox, SUBJECT_TERRAIN) * CARD_MAX_CLASSES;

  for (UnitClass i = 0; i < card_scenario_n_classes (scenario_cards (scenario)); i++)
    hf_field_group_repeat (group, "terrain-cost", first + i, "%s",
                           scenario_class_name (scenario, i));
}

void
repeat_affected (HfFieldGroup *group, HfToolbox *toolbox)
{
  const Scenario *scenario = hf_toolbox_get_scenario (toolbox);
  int index = hf_toolbox_get_selected (toolbox, SUBJECT_EFFECT);
  const ScriptEffect *effect = effect_at (scenario, index);

  if (effect == NULL || (effect->kind != SCRIPT_RELEASE && effect->kind != SCRIPT_WITHDRAW))
    return;
  for (UnitId unit = 0; unit < (int) scenario_cards (scenario)->units->len; unit++)
    hf_field_group_repeat (group, "effect-unit", index * CARD_MAX_PIECES + unit, "%s",
                           unit_title (scenario, unit));
}
