/* Whether a campaign can be played. */
#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/campaign/campaign.h"
#include "core/rules/rule-system.h"
#include "core/scenario/system.h"

/* The lines of a bundled scenario are not in the campaign's file. */
static void
check_scenario (const Campaign *campaign, int index, Problems *problems)
{
  const CampaignBattle *battle = campaign_battle (campaign, index);
  const char *title = campaign_battle_title (campaign, index);
  g_autoptr (Problems) own = problems_new (NULL);

  if (scenario_system (battle->scenario)->rules->troops == NULL)
    {
      problems_add (
          problems, battle->line,
          _ ("“%s” cannot be part of a campaign: its rules carry no losses from battle to battle."),
          title);
      return;
    }
  if (scenario_find_side (battle->scenario, campaign->side) == SIDE_NONE)
    problems_add (problems, battle->line,
                  _ ("“%1$s” has no side with the id “%2$s”, which the player commands."), title,
                  campaign->side);
  rules_validate (battle->scenario, own);
  for (guint i = 0; i < own->items->len; i++)
    {
      const Problem *problem = &g_array_index (own->items, Problem, i);
      int line = battle->bundled[0] == '\0' && problem->line > 0 ? problem->line : battle->line;

      /* Translators: the title of a battle, and what is wrong with it. */
      problems_add (problems, line, _ ("In “%1$s”: %2$s"), title, problem->message)->severity =
          problem->severity;
    }
}

/* Links go only forwards, so that every campaign ends. */
static void
check_links (const Campaign *campaign, int index, Problems *problems)
{
  for (Result result = 0; result < N_RESULTS; result++)
    {
      const BattleLink *link = &campaign_battle (campaign, index)->links[result];
      int next = campaign_next (campaign, index, result);

      if (link->kind != LINK_TO_BATTLE)
        continue;
      if (next == BATTLE_NONE)
        problems_add (problems, link->line, _ ("There is no battle with the id “%s”."), link->next);
      else if (next <= index)
        problems_add (
            problems, link->line, _ ("“%1$s” leads to “%2$s”, which does not come after it."),
            campaign_battle_title (campaign, index), campaign_battle_title (campaign, next));
    }
}

static void
check_ways (const Campaign *campaign, Problems *problems)
{
  gboolean reached[MAX_BATTLES] = { TRUE };
  gboolean can_be_won = FALSE;

  for (int i = 0; i < (int) campaign->battles->len; i++)
    {
      if (!reached[i])
        problems_add (problems, campaign_battle (campaign, i)->line, _ ("No result leads to “%s”."),
                      campaign_battle_title (campaign, i))
            ->severity = SEVERITY_WARNING;
      for (Result result = 0; reached[i] && result < N_RESULTS; result++)
        {
          int next = campaign_next (campaign, i, result);

          if (next != BATTLE_NONE)
            reached[next] = TRUE;
          can_be_won |= campaign_is_won (campaign, i, result);
        }
    }
  if (!can_be_won)
    problems_add (problems, campaign->line, "%s", _ ("No result wins the campaign."))->severity =
        SEVERITY_WARNING;
}

void
campaign_validate (const Campaign *campaign, Problems *problems)
{
  if (campaign->battles->len == 0)
    problems_add (problems, campaign->line, "%s", _ ("The campaign has no battles."));
  for (int i = 0; i < (int) campaign->battles->len; i++)
    {
      check_scenario (campaign, i, problems);
      check_links (campaign, i, problems);
    }
  if (!problems_have_errors (problems))
    check_ways (campaign, problems);
}
