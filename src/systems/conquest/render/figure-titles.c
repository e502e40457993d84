#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/conquest/render/figure.h"

static const char *const titles[] = {
  [FIGURE_CASTLE] = NC_ ("silhouette", "Castle"),
  [FIGURE_CITY] = NC_ ("silhouette", "City"),
  [FIGURE_OLD_CITY] = NC_ ("silhouette", "Old city"),
  [FIGURE_TOWN] = NC_ ("silhouette", "Town"),
  [FIGURE_CAMP] = NC_ ("silhouette", "Camp"),
  [FIGURE_TOWER] = NC_ ("silhouette", "Tower"),
  [FIGURE_BRIDGE] = NC_ ("silhouette", "Bridge"),
  [FIGURE_BASE] = NC_ ("silhouette", "Air base"),
  [FIGURE_HOUSE] = NC_ ("silhouette", "House"),
  [FIGURE_SUBMARINE] = NC_ ("silhouette", "Submarine"),
  [FIGURE_CARRIER] = NC_ ("silhouette", "Aircraft carrier"),
  [FIGURE_BATTLESHIP] = NC_ ("silhouette", "Battleship"),
  [FIGURE_CRUISER] = NC_ ("silhouette", "Cruiser"),
  [FIGURE_DESTROYER] = NC_ ("silhouette", "Destroyer"),
  [FIGURE_GALLEY] = NC_ ("silhouette", "Galley"),
  [FIGURE_SAIL] = NC_ ("silhouette", "Sailing ship"),
  [FIGURE_TRANSPORT] = NC_ ("silhouette", "Transport ship"),
  [FIGURE_BOMBER] = NC_ ("silhouette", "Bomber"),
  [FIGURE_FIGHTER] = NC_ ("silhouette", "Fighter"),
  [FIGURE_BOMB] = NC_ ("silhouette", "Atomic bomb"),
  [FIGURE_ROCKET] = NC_ ("silhouette", "Rocket"),
  [FIGURE_HOVERCRAFT] = NC_ ("silhouette", "Hovercraft"),
  [FIGURE_TANK] = NC_ ("silhouette", "Tank"),
  [FIGURE_TRUCK] = NC_ ("silhouette", "Truck"),
  [FIGURE_CART] = NC_ ("silhouette", "Cart"),
  [FIGURE_GUN] = NC_ ("silhouette", "Cannon"),
  [FIGURE_CATAPULT] = NC_ ("silhouette", "Catapult"),
  [FIGURE_MINE] = NC_ ("silhouette", "Naval mine"),
  [FIGURE_RIDER] = NC_ ("silhouette", "Rider"),
  [FIGURE_ELEPHANT] = NC_ ("silhouette", "Elephant"),
  [FIGURE_DRAGON] = NC_ ("silhouette", "Dragon"),
  [FIGURE_INSECT] = NC_ ("silhouette", "Insect"),
  [FIGURE_TREE] = NC_ ("silhouette", "Tree"),
  [FIGURE_FLAME] = NC_ ("silhouette", "Flame"),
  [FIGURE_WIZARD] = NC_ ("silhouette", "Wizard"),
  [FIGURE_ARCHER] = NC_ ("silhouette", "Archer"),
  [FIGURE_SPEARMAN] = NC_ ("silhouette", "Spearman"),
  [FIGURE_SOLDIER] = NC_ ("silhouette", "Soldier"),
  [FIGURE_PERSON] = NC_ ("silhouette", "Person"),
  [FIGURE_BIRD] = NC_ ("silhouette", "Bird"),
  [FIGURE_BOAT] = NC_ ("silhouette", "Boat"),
  [FIGURE_SHIELD] = NC_ ("silhouette", "Shield"),
};
G_STATIC_ASSERT (G_N_ELEMENTS (titles) == N_FIGURES);

const char *
figure_title (Figure figure)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "silhouette", titles[figure]);
}
