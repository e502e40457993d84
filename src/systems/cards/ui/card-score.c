#include "config.h"

#include "systems/cards/ui/card-score.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/scenario-xml.h"
#include "systems/cards/ui/card-words.h"
#include "widgets/labels.h"

static void
add_parts (GString *text, const Scenario *scenario, const ScoreReport *score, SideId side)
{
  const Victory *victory = &scenario_cards (scenario)->victory;
  const SideScore *own = &score->of[side];

  if (own->total > own->objectives)
    phrases_add (text, _ ("%d for objectives"), own->objectives);
  if (own->turns > 0)
    phrases_add (text, _ ("%d for turns held"), own->turns);
  if (own->exits > 0)
    phrases_add (text, _ ("%d for exits"), own->exits);
  if (own->kills > 0)
    phrases_add (text, _ ("%d for enemies destroyed"), own->kills);
  if (own->awards > 0)
    phrases_add (text, _ ("%d from events"), own->awards);
  if (side == victory->attacker && score->exits_waiting > 0)
    {
      g_autofree char *needed = card_words_hex (scenario, victory->exit_needs);

      phrases_add (text, _ ("%d more for exits if %s is held"), score->exits_waiting, needed);
    }
}

static ScoreWords
describe_attacker (const Scenario *scenario, const ScoreReport *score)
{
  const Victory *victory = &scenario_cards (scenario)->victory;
  GString *detail = g_string_new (NULL);

  add_parts (detail, scenario, score, victory->attacker);
  return (ScoreWords){
    /* Translators: the name of a side, such as "German", its points, and the points that win. */
    .title = g_strdup_printf (_ ("%s score: %d (%d to win)"),
                              scenario_side_name (scenario, victory->attacker), score->total,
                              victory->target),
    .detail = g_string_free (detail, detail->len == 0),
    .share = victory->target > 0 ? MIN (1, (double) score->total / victory->target) : 1,
  };
}

/* A side that only has to hold on leads from the start, so it is not "winning" until the last
 * turn. */
static void
add_standing (GString *detail, const View *view, const ScoreReport *score, SideId side)
{
  const Scenario *scenario = view_scenario (view);
  const Victory *victory = &scenario_cards (scenario)->victory;
  const char *name = scenario_side_name (scenario, side);
  int needs = side == victory->attacker ? victory->target - score->total
                                        : score->total - victory->target + 1;
  int income = card_view_turn_points (view, side);
  g_autoptr (GString) line = g_string_new (NULL);

  if (needs > 0)
    /* Translators: the name of a side, and how far the score has to move in its favor. */
    phrases_add (line, _ ("%1$s: needs %2$d more"), name, needs);
  else if (view_status (view).turn < scenario_cards (scenario)->turns)
    phrases_add (line, _ ("%s: ahead for now"), name);
  else if (victory->decisive > 0 && needs + victory->decisive <= 0)
    phrases_add (line, _ ("%s: winning decisively"), name);
  else
    phrases_add (line, _ ("%s: winning"), name);
  if (income > 0)
    phrases_add (line, _ ("+%d a turn"), income);
  g_string_append_printf (detail, "%s%s", detail->len > 0 ? "\n" : "", line->str);
}

static ScoreWords
describe_both (const View *view, const ScoreReport *score)
{
  const Scenario *scenario = view_scenario (view);
  const Victory *victory = &scenario_cards (scenario)->victory;
  GString *title = g_string_new (NULL);
  GString *detail = g_string_new (NULL);
  GString *parts = g_string_new (NULL);
  double margin = score->total - victory->target + 0.5;

  for (int i = 0; i < CARD_SIDES; i++)
    {
      SideId side = (victory->attacker + i) % CARD_SIDES;
      g_autoptr (GString) own = g_string_new (NULL);

      phrases_add (title, "%s\u00a0%d", scenario_side_name (scenario, side), score->of[side].total);
      if (view_status (view).side != SIDE_NONE)
        add_standing (detail, view, score, side);
      phrases_add (own, "%s\u00a0%d", scenario_side_name (scenario, side), score->of[side].total);
      add_parts (own, scenario, score, side);
      g_string_append_printf (parts, "%s%s", i > 0 ? "\n" : "", own->str);
    }
  if (score->has_announced)
    g_string_append_printf (g_string_append_c (detail, '\n'),
                            _ ("True lead after the last turn: %d"), score->announced);
  return (ScoreWords){ g_string_free (title, FALSE), g_string_free (detail, detail->len == 0),
                       g_string_free (parts, FALSE),
                       0.5 + 0.5 * margin / (ABS (margin) + MAX (victory->decisive, 3)), FALSE };
}

ScoreWords
card_score_describe (const View *view)
{
  const Scenario *scenario = view_scenario (view);
  ScoreReport score = card_view_score (view);
  ScoreWords words = card_scenario_needs_format (scenario) > 1
                         ? describe_both (view, &score)
                         : describe_attacker (scenario, &score);

  words.reached = score.total >= scenario_cards (scenario)->victory.target;
  return words;
}

void
score_words_clear (ScoreWords *words)
{
  g_free (words->title);
  g_free (words->detail);
  g_free (words->parts);
}
