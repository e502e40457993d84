#include "config.h"

#include <glib/gi18n-lib.h>

#include "editor/names.h"
#include "systems/cards/edit/edit-battle.h"

/* The first that is free, of a few that show on any counter. */
static guint32
choose_color (const CardScenario *cards)
{
  static const guint32 colors[] = { 0xf5c211, 0x2ec27e, 0xf6f5f4, 0x9141ac,
                                    0xff7800, 0x1c71d8, 0x241f31, 0xf596c8 };

  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      gboolean taken = FALSE;

      for (int other = 0; other < (int) cards->formations->len; other++)
        taken = taken || card_scenario_formation (cards, other)->color == colors[i];
      if (!taken)
        return colors[i];
    }
  return colors[cards->formations->len % G_N_ELEMENTS (colors)];
}

int
edit_add_formation (Scenario *scenario)
{
  CardScenario *cards = scenario_cards (scenario);
  int index = (int) cards->formations->len;

  if (index == CARD_MAX_FORMATIONS)
    return FORMATION_NONE;

  Formation formation = { .name = g_strdup_printf (_ ("Formation %d"), index + 1),
                          .color = choose_color (cards),
                          .leader = g_strdup (""),
                          .command = 2 };

  g_array_append_val (cards->formations, formation);
  id_assign (cards->formations, offsetof (Formation, id), index, formation.name);
  return index;
}

void
edit_remove_formation (Scenario *scenario, int formation)
{
  CardScenario *cards = scenario_cards (scenario);

  g_array_remove_index (cards->formations, formation);
  for (guint unit = 0; unit < cards->units->len; unit++)
    {
      int *own = &g_array_index (cards->units, CardUnit, unit).formation;

      *own = *own == formation ? FORMATION_NONE : *own - (*own > formation);
    }
}

void
edit_enlist_unit (Scenario *scenario, UnitId unit, int formation)
{
  CardScenario *cards = scenario_cards (scenario);
  CardUnit *data = &g_array_index (cards->units, CardUnit, unit);

  data->formation = formation;
  for (int i = 0; i < (int) cards->formations->len; i++)
    {
      char **leader = &g_array_index (cards->formations, Formation, i).leader;

      if (i != formation && g_str_equal (*leader, data->id))
        text_replace (leader, "");
      else if (i == formation && **leader == '\0')
        text_replace (leader, data->id);
    }
}

SideId
formation_side (const Scenario *scenario, int formation)
{
  const CardScenario *cards = scenario_cards (scenario);
  UnitId leader =
      card_scenario_find_unit (cards, card_scenario_formation (cards, formation)->leader);

  if (leader != UNIT_NONE)
    return card_scenario_unit (cards, leader)->side;
  for (UnitId unit = 0; unit < card_scenario_n_ground (cards); unit++)
    if (card_scenario_unit (cards, unit)->formation == formation)
      return card_scenario_unit (cards, unit)->side;
  return SIDE_NONE;
}
