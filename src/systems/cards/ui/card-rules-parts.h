/* The sections of the rules window. Each leaves out what the scenario does not use. */
#pragma once

#include "systems/cards/scenario/card-scenario.h"
#include "widgets/rules-window.h"

void card_rules_write_victory (GtkBox *box, const Scenario *scenario);
/* Its hexes, after its name if it has one. The caller frees it. */
char *card_rules_describe_area (const Scenario *scenario, const Area *area);
void card_rules_write_areas (GtkBox *box, const Scenario *scenario, AreaKind kind);
void card_rules_write_terrain (GtkBox *box, const Scenario *scenario);
void card_rules_write_hexsides (GtkBox *box, const Scenario *scenario);
void card_rules_write_heights (GtkBox *box, const Scenario *scenario);
void card_rules_write_formations (GtkBox *box, const Scenario *scenario);
void card_rules_write_forces (GtkBox *box, const Scenario *scenario, SideId side);

typedef struct
{
  gboolean allowances; /* some unit has more than 1 */
  gboolean immobile;
  gboolean own_ranges;
  gboolean melee;
  gboolean indirect;
  gboolean worth;
} Abilities;

/* Those that the scenario's ground units have among them. */
Abilities card_rules_abilities (const Scenario *scenario);
