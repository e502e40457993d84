#include "config.h"

#include "systems/conquest/edit/type-traits.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/scenario/world.h"

static const Trait own[] = {
  { N_ ("Moves each turn"), .word = "speed" },
  { N_ ("Hit points"), .word = "hp" },
  { N_ ("Hexes that it sees"), .word = "see-range" },
  { N_ ("Crippled below"), .word = "crippled" },
  { N_ ("Worth towards victory"), .word = "territory" },
  { N_ ("Chance to retreat"), .word = "retreat" },
  { N_ ("Number in each country"), .word = "in-country" },
  { N_ ("Strikes back"), .word = "can-counter" },
  { N_ ("Keeps building"), .word = "maker" },
  { N_ ("Used up by attacking"), .word = "self-destruct" },
  { NULL },
};

static const Trait combat[] = {
  { N_ ("It hits them"), .word = "hit" },
  { N_ ("Damage it does"), .word = "damage" },
  { N_ ("It captures them"), .word = "capture" },
  { N_ ("They hit it"), .word = "hit", .passive = TRUE },
  { N_ ("Damage it takes"), .word = "damage", .passive = TRUE },
  { N_ ("They capture it"), .word = "capture", .passive = TRUE },
  { NULL },
};

static const Trait ground[] = {
  { N_ ("Moves to enter"), .word = "moves", .offset = 1 },
  { N_ ("Shelter from hits"), .word = "defense" },
  { N_ ("Hidden from sight"), .word = "conceal" },
  { N_ ("Share of its yield"), .word = "productivity" },
  { N_ ("Tends to start here"), .word = "favored" },
  { NULL },
};

static const Trait work[] = {
  { N_ ("Turns to build them"), .word = "make" },
  { N_ ("Turns to mend them"), .word = "repair" },
  { N_ ("It carries"), .word = "capacity" },
  { N_ ("Turns to build it"), .word = "make", .passive = TRUE },
  { N_ ("Turns to mend it"), .word = "repair", .passive = TRUE },
  { N_ ("They carry"), .word = "capacity", .passive = TRUE },
  { NULL },
};

static const Trait supply[] = {
  { N_ ("It holds"), .word = "storage" },
  { N_ ("Yield each turn"), .word = "produce" },
  { N_ ("Used each turn"), .word = "consume" },
  { N_ ("Used each step"), .word = "to-move" },
  { N_ ("Used each blow"), .word = "hits-with" },
  { N_ ("Cost to build it"), .word = "to-make" },
  { NULL },
};

const TraitGroup trait_groups[] = {
  { N_ ("The Unit"), AXIS_NONE, own },
  { N_ ("Against Other Units"), AXIS_UNIT, combat },
  { N_ ("On the Ground"), AXIS_TERRAIN, ground },
  { N_ ("Building and Carrying"), AXIS_UNIT, work },
  { N_ ("Its Supplies"), AXIS_RESOURCE, supply },
  { NULL },
};

static WordSlot
trait_slot (const Trait *trait, int type, int other)
{
  const Word *word = word_find (trait->word);

  return word->n_indices == 1 || trait->passive ? (WordSlot){ word, type, other }
                                                : (WordSlot){ word, other, type };
}

int
trait_get (const Trait *trait, const Period *period, int type, int other)
{
  WordSlot slot = trait_slot (trait, type, other);

  return word_get (slot.word, period, slot.first, slot.second) + trait->offset;
}

gboolean
trait_set (const Trait *trait, HfToolbox *toolbox, int type, int other, const char *text)
{
  const Period *old = scenario_world (hf_toolbox_get_scenario (toolbox))->period;
  WordSlot slot = trait_slot (trait, type, other);
  g_autofree char *typed = text_fold (text);
  int least = slot.word->least + trait->offset;
  int most = word_most (slot.word, old) + trait->offset;
  gint64 value = 0;

  if (slot.word->kind == WORD_PERCENT && g_str_has_suffix (typed, "%"))
    typed[strlen (typed) - 1] = '\0';
  if (!g_ascii_string_to_signed (typed[0] != '\0' ? g_strchomp (typed) : "0", 10, least, most,
                                 &value, NULL))
    {
      g_autofree char *reason = g_strdup_printf (
          _ ("“%1$s” takes a whole number from %2$d to %3$d."), _ (trait->title), least, most);

      g_signal_emit_by_name (toolbox, "refused", reason);
      return FALSE;
    }

  Period *period = period_copy (old);

  word_set (slot.word, period, slot.first, slot.second, (int) value - trait->offset);
  hf_toolbox_revise_period (toolbox, period, _ (trait->title));
  return TRUE;
}
