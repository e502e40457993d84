/* How a battle is won. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/text.h"
#include "systems/cards/render/card-names.h"
#include "systems/cards/render/rulebook-parts.h"

static void
write_target (Rulebook *book, const Scenario *scenario)
{
  const CardScenario *cards = scenario_cards (scenario);
  const Victory *victory = &cards->victory;
  const char *attacker = scenario_side_name (scenario, victory->attacker);
  const char *defender = scenario_side_name (scenario, 1 - victory->attacker);

  if (card_words_both_score (scenario))
    rulebook_text (
        book,
        _ ("The %1$s side attacks. Its lead is its points less the other side’s. It wins if that is at least %2$d when turn %3$d ends; otherwise the %4$s side wins."),
        attacker, victory->target, cards->turns, defender);
  else
    rulebook_text (
        book,
        ngettext (
            "The %s side attacks. It wins if it has at least %d point when turn %d ends; otherwise the %s side wins.",
            "The %s side attacks. It wins if it has at least %d points when turn %d ends; otherwise the %s side wins.",
            victory->target),
        attacker, victory->target, cards->turns, defender);
  if (victory->decisive > 0)
    rulebook_text (
        book,
        _ ("A victory is decisive at %1$d or more for the attacker, and at %2$d or less for the defender. Any other is marginal."),
        victory->target + victory->decisive, victory->target - victory->decisive - 1);
}

static void
write_objective (Rulebook *book, const Scenario *scenario, const Objective *objective)
{
  SideId attacker = scenario_cards (scenario)->victory.attacker;
  g_autofree char *name = card_words_hex (scenario, objective->hex);
  g_autoptr (GString) points = g_string_new (NULL);
  const char *scorer =
      objective->scores_for == FOR_BOTH
          ? _ ("Either side")
          : scenario_side_name (scenario,
                                objective->scores_for == FOR_ATTACKER ? attacker : 1 - attacker);

  phrases_add (points, "%d", objective->points);
  if (objective->per_turn > 0)
    phrases_add (points, _ ("+%d a turn"), objective->per_turn);
  if (objective->supplied)
    phrases_add (points, _ ("if supplied"));
  book->row (book, (RowIcon){ 0 },
             (const char *const[]){ name, points->str,
                                    scenario_side_name (scenario, objective->owner),
                                    card_words_both_score (scenario) ? scorer : NULL, NULL });
}

static void
write_objectives (Rulebook *book, const Scenario *scenario)
{
  const GArray *objectives = scenario_cards (scenario)->objectives;
  const char *const headings[] = { _ ("Objective"), _ ("Points"), _ ("Held at the start by"),
                                   card_words_both_score (scenario) ? _ ("Scores for") : NULL,
                                   NULL };
  gboolean per_turn = FALSE;
  gboolean supplied = FALSE;

  if (objectives->len > 0)
    book->table (book, headings);
  for (guint i = 0; i < objectives->len; i++)
    {
      write_objective (book, scenario, &g_array_index (objectives, Objective, i));
      per_turn |= g_array_index (objectives, Objective, i).per_turn > 0;
      supplied |= g_array_index (objectives, Objective, i).supplied;
    }
  if (per_turn)
    rulebook_text (
        book,
        _ ("Points for a turn are paid to the holder as each turn ends, and are never lost. The others count only at the end."));
  if (!supplied)
    return;
  rulebook_text (
      book,
      _ ("An objective is supplied if a chain of hexes leads from it to its holder’s supply. One class of unit must be able to take every step, and no hex may hold an enemy, or be next to one unless a friend is in it."));
  card_rules_write_areas (book, scenario, AREA_SUPPLY);
}

void
card_rules_write_victory (Rulebook *book, const Scenario *scenario)
{
  const Victory *victory = &scenario_cards (scenario)->victory;

  book->heading (book, _ ("Winning"));
  write_target (book, scenario);
  write_objectives (book, scenario);
  if (victory->exit_points > 0)
    rulebook_text (book,
                   ngettext ("Each attacking unit that leaves the map scores %d point.",
                             "Each attacking unit that leaves the map scores %d points.",
                             victory->exit_points),
                   victory->exit_points);
  if (victory->exit_points > 0 && victory->exit_needs != HEX_NONE)
    {
      g_autofree char *needed = card_words_hex (scenario, victory->exit_needs);

      rulebook_text (book, _ ("Exits count only if the attacker holds %s at the end."), needed);
    }
  if (victory->kill_points > 0)
    rulebook_text (book,
                   ngettext ("Each defending unit destroyed scores %d point.",
                             "Each defending unit destroyed scores %d points.",
                             victory->kill_points),
                   victory->kill_points);
  if (card_rules_abilities (scenario).worth)
    rulebook_text (
        book, _ ("Destroying a unit scores its worth, which is listed with the forces below."));
  rulebook_text (
      book,
      _ ("An objective belongs to the side that last had a unit in it. If a side has no ground unit left, the other takes every objective and the game is scored at once."));
}
