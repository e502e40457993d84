#include "config.h"

#include "app/course.h"

#include <glib/gi18n-lib.h>

#include "app/tutorial.h"
#include "core/scenario/library.h"
#include "core/scenario/text.h"
#include "widgets/result-words.h"

void
course_clear (Course *course)
{
  g_clear_pointer (&course->progress, progress_free);
  *course = (Course){ 0 };
}

static GameEnd
end_of (HfSession *session)
{
  return view_end (hf_session_get_frame (session)->view, hf_session_get_events (session));
}

CampaignProgress *
course_progress_after (const Course *course, HfSession *session)
{
  CampaignProgress *progress = progress_copy (course->progress);

  progress_advance (progress, hf_session_get_frame (session)->view,
                    hf_session_get_events (session));
  return progress;
}

static const char *
label_for_next (const Tutorial *tutorial)
{
  g_autoptr (GFile) file = library_bundled (tutorial->next);

  return tutorial_in (file) != NULL ? _ ("_Next Tutorial") : _ ("_Next Battle");
}

static void
on_next_loaded (GObject *page, GAsyncResult *result, gpointer tutorial)
{
  g_autoptr (Scenario) next = library_load_finish (result, NULL);
  /* Translators: the title of a battle. */
  g_autofree char *note = g_strdup_printf (_ ("Next: %s"), scenario_text (next, next->title));

  if (gtk_widget_get_root (GTK_WIDGET (page)) != NULL)
    hf_game_page_set_offer (HF_GAME_PAGE (page), note, label_for_next (tutorial));
}

/* Its title follows, once it has been read. */
static void
offer_next_lesson (const Tutorial *tutorial, HfGamePage *page)
{
  g_autoptr (GFile) file = library_bundled (tutorial->next);

  hf_game_page_set_offer (page, "", label_for_next (tutorial));
  library_load_async (file, G_OBJECT (page), on_next_loaded, (Tutorial *) tutorial);
}

static void
offer_campaign (const CampaignProgress *progress, HfGamePage *page)
{
  GameEnd end = end_of (hf_game_page_get_session (page));
  g_autoptr (GString) note =
      g_string_new (campaign_text (progress->campaign, progress->campaign->title));

  phrases_add (note, "%s", result_name (result_for (end, progress_side (progress))));
  hf_game_page_set_offer (page, note->str,
                          progress_goes_on (progress, end) ? _ ("_Continue Campaign")
                                                           : _ ("_Campaign’s End"));
}

static const char *
explain_match (GameEnd first, GameEnd second)
{
  if (first.winner != second.winner)
    return _ ("Two games to none.");
  if (first.decisive != second.decisive)
    return _ ("A game each, but only one victory was decisive.");
  return first.margin != second.margin ? _ ("A game each, but one was won by more.")
                                       : _ ("A game each, by the same margin.");
}

static char *
name_match_winner (const Frame *frame, SideId winner)
{
  if (winner == SIDE_NONE)
    return g_strdup (_ ("The match is a tie."));

  gboolean is_here = g_str_equal (frame->players[winner], PLAYER_PERSON);

  if (is_here != g_str_equal (frame->players[1 - winner], PLAYER_PERSON))
    return g_strdup (is_here ? _ ("You win the match.") : _ ("You lose the match."));
  return g_strdup_printf (_ ("The match goes to whoever has the %s side now."),
                          view_side_name (frame->view, winner));
}

static void
tell_match_result (GameEnd first, HfGamePage *page)
{
  HfSession *session = hf_game_page_get_session (page);
  g_autofree char *winner = name_match_winner (hf_session_get_frame (session),
                                               two_games_winner (first, end_of (session)));
  g_autofree char *note = g_strjoin (" ", explain_match (first, end_of (session)), winner, NULL);

  hf_game_page_set_offer (page, note, NULL);
}

void
course_offer (const Course *course, HfGamePage *page)
{
  if (course->tutorial != NULL)
    offer_next_lesson (course->tutorial, page);
  else if (course->progress != NULL)
    offer_campaign (course->progress, page);
  else if (course->two_games.game == 1)
    hf_game_page_set_offer (page, _ ("That was the first game of two. Now the sides are swapped."),
                            _ ("_Second Game"));
  else if (course->two_games.game == 2)
    tell_match_result (course->two_games.first, page);
}
