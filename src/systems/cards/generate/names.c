/* Invented names, all in the manner of one language. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "systems/cards/generate/sketch.h"

#define N_STEMS SKETCH_MAX_TOWNS
#define N_ENDINGS 8
#define N_SURNAMES 8
#define STRIDE 7 /* has no factor in common with those, so it visits each in turn */

static const struct
{
  const char *stems[N_STEMS];
  const char *endings[N_ENDINGS];
  const char *surnames[N_SURNAMES];
} languages[] = {
  { { "Ash",   "Brad", "Cald", "Dun",   "Elm",  "Fern",  "Gars", "Hal",
      "Kings", "Lang", "Mar",  "Nor",   "Oak",  "Pen",   "Red",  "Stan",
      "Thorn", "Wex",  "Whit", "Alder", "Bram", "Hazel", "Mel",  "Wither" },
    { "bury", "by", "ham", "ley", "wick", "field", "combe", "stead" },
    { "Archer", "Blake", "Carey", "Dunn", "Ellis", "Grant", "Hale", "Marsh" } },
  { { "Beau", "Belle", "Cler", "Cor",   "Fon",  "Gran", "Haute", "Mar",
      "Neu",  "Roche", "Ver",  "Auber", "Bran", "Char", "Flor",  "Gour",
      "Lan",  "Mor",   "Pré",  "Ram",   "Sau",  "Tour", "Vau",   "Join" },
    { "ville", "court", "mont", "val", "lieu", "champ", "bois", "gny" },
    { "Aubry", "Brun", "Carnot", "Duval", "Faure", "Giraud", "Morel", "Roche" } },
  { { "Alten", "Birken", "Eichen", "Falken", "Grün",   "Hasel",  "Kirch",  "Linden",
      "Mühl",  "Neuen",  "Ober",   "Rosen",  "Stein",  "Tannen", "Weiden", "Wolfs",
      "Ebers", "Erlen",  "Hirsch", "Langen", "Marien", "Raben",  "Schön",  "Wester" },
    { "dorf", "heim", "feld", "bach", "hagen", "hof", "rode", "kamp" },
    { "Arndt", "Brandt", "Dorn", "Falk", "Hartig", "Keller", "Lenz", "Vogt" } },
};

const char *
names_surname (const Sketch *sketch, int number)
{
  return languages[sketch->language].surnames[number % N_SURNAMES];
}

/* Takes over @name. */
static void
add_place (Sketch *sketch, HexId hex, char *name)
{
  Place place = { .hex = hex };

  place.name = name;
  g_array_append_val (sketch->scenario->places, place);
}

void
names_give (Sketch *sketch)
{
  int stem = sketch_roll (sketch, 0, N_STEMS - 1);
  int ending = sketch_roll (sketch, 0, N_ENDINGS - 1);
  int metres = sketch_roll (sketch, 120, 380);

  sketch->language = sketch_roll (sketch, 0, G_N_ELEMENTS (languages) - 1);
  for (int i = 0; i < sketch->n_towns; i++)
    {
      stem = (stem + STRIDE) % N_STEMS;
      ending = (ending + sketch_roll (sketch, 1, 2)) % N_ENDINGS;
      add_place (sketch, sketch->towns[i],
                 g_strconcat (languages[sketch->language].stems[stem],
                              languages[sketch->language].endings[ending], NULL));
    }
  if (sketch->ford != HEX_NONE)
    add_place (sketch, sketch->ford, g_strdup (_ ("Ford")));
  for (int i = 0; i < sketch->n_hills; i++)
    {
      /* Translators: a hill that is known by its height in metres. */
      add_place (sketch, sketch->hills[i], g_strdup_printf (_ ("Hill %d"), metres));
      metres -= sketch_roll (sketch, 3, 25);
    }
}
