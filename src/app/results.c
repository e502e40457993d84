#include "config.h"

#include "app/results.h"

#include <glib/gi18n-lib.h>

#include "core/ai/player.h"
#include "widgets/dialogs.h"
#include "widgets/player-choice.h"

/* Adding */

static void
line_free (RecordLine *line)
{
  record_line_clear (line);
  g_free (line);
}

static void
write_line (GTask *task,
            gpointer source G_GNUC_UNUSED,
            gpointer line,
            GCancellable *cancellable G_GNUC_UNUSED)
{
  GError *error = NULL;

  if (record_add (line, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *page, GAsyncResult *result, gpointer data G_GNUC_UNUSED)
{
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error) &&
      gtk_widget_get_mapped (GTK_WIDGET (page)))
    dialog_tell (GTK_WIDGET (page), _ ("The Result Was Not Recorded"), error->message);
  g_application_release (g_application_get_default ());
}

/* Takes over the texts of @line. */
static void
add_line (HfGamePage *page, RecordLine line)
{
  g_autoptr (GTask) task = g_task_new (page, NULL, on_written, NULL);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, g_memdup2 (&line, sizeof line), (GDestroyNotify) line_free);
  g_task_run_in_thread (task, write_line);
}

static SideId
find_own_side (const Frame *frame)
{
  SideId own = SIDE_NONE;

  for (SideId side = 0; side < (int) view_scenario (frame->view)->sides->len; side++)
    {
      if (!g_str_equal (frame->players[side], PLAYER_PERSON))
        continue;
      if (own != SIDE_NONE)
        return SIDE_NONE;
      own = side;
    }
  return own;
}

/* Of several, a person counts first, and then the strongest computer player. */
static const char *
name_opponent (const Frame *frame, SideId own)
{
  const Scenario *scenario = view_scenario (frame->view);
  const char *strongest = PLAYER_REMOTE;

  for (const PlayerInfo *info = player_list (scenario->rules); info->name != NULL; info++)
    for (SideId side = 0; side < (int) scenario->sides->len; side++)
      if (g_str_has_prefix (frame->players[side], info->name))
        strongest = info->name;
      else if (side != own && (g_str_equal (frame->players[side], PLAYER_REMOTE) ||
                               g_str_equal (frame->players[side], PLAYER_PERSON)))
        return PLAYER_REMOTE;
  return strongest;
}

static RecordLine
line_for (const Frame *frame, SideId own, const char *title, gboolean translatable)
{
  return (RecordLine){ .title = g_strdup (title),
                       .side = g_strdup (scenario_side (view_scenario (frame->view), own)->name),
                       .opponent = g_strdup (name_opponent (frame, own)),
                       .translatable = translatable };
}

static void
add_campaign (const Course *course, HfGamePage *page, SideId own)
{
  HfSession *session = hf_game_page_get_session (page);
  g_autoptr (CampaignProgress) after = course_progress_after (course, session);

  if (progress_battle (after) != BATTLE_NONE || own != progress_side (course->progress))
    return;

  RecordLine line = line_for (hf_session_get_frame (session), own, after->campaign->title,
                              after->campaign->translatable);

  line.counts[progress_is_won (after) ? RESULT_VICTORY : RESULT_DEFEAT] = 1;
  add_line (page, line);
}

void
results_add (const Course *course, HfGamePage *page)
{
  HfSession *session = hf_game_page_get_session (page);
  const Frame *frame = hf_session_get_frame (session);
  const Scenario *scenario = view_scenario (frame->view);
  SideId own = course->guest ? view_side (frame->view) : find_own_side (frame);

  if (own == SIDE_NONE)
    return;

  GameEnd end = view_end (frame->view, hf_session_get_events (session));
  RecordLine line = line_for (frame, own, scenario->title, scenario->translatable);

  if (end.winner != SIDE_NONE && own == view_side (frame->view) &&
      (view_allies (frame->view) & side_bit (end.winner)))
    end.winner = own;
  if (end.winner == SIDE_NONE)
    line.draws = 1;
  else
    line.counts[result_for (end, own)] = 1;
  add_line (page, line);
  if (course->progress != NULL)
    add_campaign (course, page, own);
}

/* Showing */

/* Its place among the computer players of @rules, the weakest first; or -1. */
static int
find_rank (RulesKind rules, const char *name)
{
  for (int rank = 0; player_list (rules)[rank].name != NULL; rank++)
    if (g_str_equal (player_list (rules)[rank].name, name))
      return rank;
  return -1;
}

/* Above 0 if @a is the stronger. A person is stronger than any computer player. */
static int
compare_opponents (const char *a, const char *b)
{
  for (RulesKind rules = 0; rules_word (rules) != NULL; rules++)
    if (find_rank (rules, a) >= 0 && find_rank (rules, b) >= 0)
      return find_rank (rules, a) - find_rank (rules, b);
  return g_str_equal (a, PLAYER_REMOTE) - g_str_equal (b, PLAYER_REMOTE);
}

/* Of two victories, that over the stronger opponent is the better. */
static gboolean
is_better (const RecordLine *a, Result of_a, const RecordLine *b, Result of_b)
{
  int lead = result_is_victory (of_a) && result_is_victory (of_b)
                 ? compare_opponents (a->opponent, b->opponent)
                 : 0;

  return lead != 0 ? lead > 0 : of_a > of_b;
}

char *
results_describe_best (const GArray *record, const char *title, gboolean *won)
{
  const RecordLine *top = NULL;
  Result top_result = RESULT_DECISIVE_DEFEAT;

  for (guint i = 0; record != NULL && i < record->len; i++)
    {
      const RecordLine *line = &g_array_index (record, RecordLine, i);
      Result best = RESULT_DECISIVE_DEFEAT;

      if (g_str_equal (line->title, title) && record_line_best (line, &best) &&
          (top == NULL || is_better (line, best, top, top_result)))
        {
          top = line;
          top_result = best;
        }
    }
  *won = result_is_victory (top_result);
  if (top == NULL)
    return NULL;
  if (!*won)
    return g_strdup (_ ("Not won yet"));
  /* Translators: %s is an opponent, such as Veteran. */
  return g_strdup_printf (top_result == RESULT_DECISIVE_VICTORY ? _ ("Beat %s decisively")
                                                                : _ ("Beat %s"),
                          player_title (top->opponent));
}
