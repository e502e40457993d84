#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "fuzz/messages.h"
#include "host/history.h"
#include "net/inbox.h"
#include "systems/cards/cli/card-cli.h"
#include "systems/conquest/cli/conquest-cli.h"
#include "systems/list.h"
#include "widgets/game/game-ui.h"

/* On a larger map a legal decision can take minutes. */
#define MAX_PLAYED_HEXES 5000
#define CHECKED_CHOICES 8

const Printer *const printers[] = {
  [RULES_CARDS] = &card_printer,
  [RULES_CONQUEST] = &conquest_printer,
};

static void
tell_events (const Frame *frame)
{
  const Scenario *scenario = view_scenario (frame->view);
  const GameUi *ui = game_ui_for (scenario);

  g_free (ui->subtitle (frame->view));
  for (guint i = 0; i < frame->events->len; i++)
    {
      const Event *event = &g_array_index (frame->events, Event, i);

      g_free (ui->describe (frame->view, event));
      g_assert_cmpint (ui->duration (event, FALSE), >=, 0);
      view_needs_attention (frame->view, event);
      for (gboolean json = FALSE; json <= TRUE; json++)
        printers[scenario->rules]->event (event, scenario, view_side (frame->view), json);
    }
}

static void
look_at (const View *view)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Action));
  XmlWriter *writer = xml_writer_new ();

  view_write (view, writer);
  g_bytes_unref (xml_writer_finish (writer));
  view_needs_person (view, view);
  view_choices (view, UNIT_NONE, choices);
  for (guint i = 0; i < choices->len; i += choices->len / CHECKED_CHOICES + 1)
    view_check (view, g_array_index (choices, Action, i), NULL);
}

/* It may fail, but has to return. */
static void
decide (const View *view, guint seed)
{
  static const char *const names[] = { "random", "recruit", "veteran", "general:2" };
  g_autoptr (Player) player =
      player_new (names[seed % G_N_ELEMENTS (names)], view_scenario (view), PACE_BATCH, NULL);
  Action action;

  if (player != NULL && view_status (view).side == view_side (view))
    player_decide (player, view, seed, NULL, &action, NULL);
}

static void
use_frame (const Frame *frame, guint seed)
{
  tell_events (frame);
  if (grid_size (&view_scenario (frame->view)->grid) > MAX_PLAYED_HEXES)
    return;
  look_at (frame->view);
  if (!frame->past)
    decide (frame->view, seed);
}

static void
use_game (const Match *match)
{
  g_autoptr (Game) past = match_origin (match);
  const GArray *events = match_events (match);

  g_assert_cmpuint (history_recall (past, events, 0, events->len), ==, events->len);
  for (SideId side = 0; side < (int) match_scenario (match)->sides->len; side++)
    view_unref (match_observe (match, side));
}

static gboolean
read_all (GBytes *bytes, gboolean play, GError **error)
{
  g_autoptr (GPtrArray) messages = messages_split (bytes);
  g_autoptr (Inbox) inbox = inbox_new ();
  guint seed = g_bytes_hash (bytes);

  for (guint i = 0; i < messages->len; i++)
    {
      g_auto (Letter) letter = { 0 };

      if (g_bytes_get_size (messages->pdata[i]) == 0)
        inbox_restart (inbox);
      else if (!inbox_read (inbox, messages->pdata[i], &letter, error))
        return FALSE;
      if (play && letter.frame != NULL)
        use_frame (letter.frame, seed + i);
      if (play && letter.match != NULL)
        use_game (letter.match);
    }
  return TRUE;
}

/* The printers write to standard output, where a test reports. */
GBytes *
read_as_guest (GBytes *bytes, gboolean play, GError **error)
{
  int output = dup (STDOUT_FILENO);
  int nowhere = open ("/dev/null", O_WRONLY | O_CLOEXEC);

  g_assert_true (output >= 0 && nowhere >= 0);
  fflush (stdout);
  dup2 (nowhere, STDOUT_FILENO);

  gboolean taken = read_all (bytes, play, error);

  fflush (stdout);
  dup2 (output, STDOUT_FILENO);
  close (output);
  close (nowhere);
  return taken ? g_bytes_ref (bytes) : NULL;
}
