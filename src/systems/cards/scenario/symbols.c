#include "config.h"

#include "systems/cards/scenario/symbols.h"

#include <glib/gi18n-lib.h>

const char *const symbol_words[] = { "infantry",       "motorized",   "mechanized",  "airborne",
                                     "armor",          "heavy-armor", "assault-gun", "anti-tank",
                                     "tank-destroyer", "recon",       "engineer",    "artillery",
                                     "headquarters",   "air",         "foot",        "pikes",
                                     "archers",        "muskets",     "horse",       "guns",
                                     "leader",         "axes",        "chariots",    "elephants",
                                     "catapults",      "wagons",      "ships",       NULL };

const char *const symbol_names[] = {
  N_ ("Infantry"),       N_ ("Motorized"),
  N_ ("Mechanized"),     N_ ("Airborne"),
  N_ ("Armor"),          N_ ("Heavy armor"),
  N_ ("Assault gun"),    N_ ("Anti-tank"),
  N_ ("Tank destroyer"), N_ ("Reconnaissance"),
  N_ ("Engineer"),       N_ ("Artillery"),
  N_ ("Headquarters"),   N_ ("Air"),
  N_ ("Foot"),           N_ ("Pikes"),
  N_ ("Archers"),        N_ ("Muskets"),
  N_ ("Horse"),          N_ ("Cannon"),
  N_ ("Leader"),         N_ ("Axes"),
  N_ ("Chariots"),       N_ ("Elephants"),
  N_ ("Catapults"),      N_ ("Wagons"),
  N_ ("Ships"),          NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (symbol_words) == N_SYMBOLS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (symbol_names) == N_SYMBOLS + 1);
