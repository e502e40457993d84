#include "config.h"

#include "net/inbox.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/scenario-xml.h"
#include "host/save.h"
#include "link/wire.h"

#define MAX_EVENTS 5000000

struct Inbox
{
  Wire *wire;
  gboolean framed; /* this connection has had a frame */
  guint held;      /* events, as of that */
  Scenario *last;  /* that was found to fit; NULL until the first frame */
  GBytes *first;   /* the text of the first */
  SideId side;
};

Inbox *
inbox_new (void)
{
  return g_memdup2 (&(Inbox){ .wire = wire_new (), .side = SIDE_NONE }, sizeof (Inbox));
}

void
inbox_free (Inbox *self)
{
  wire_free (self->wire);
  g_clear_pointer (&self->last, scenario_unref);
  g_bytes_unref (self->first);
  g_free (self);
}

void
inbox_restart (Inbox *self)
{
  wire_free (self->wire);
  self->wire = wire_new ();
  self->framed = FALSE;
  self->held = 0;
}

static void
notice_free (Notice *notice)
{
  notice_clear (notice);
  g_free (notice);
}

void
letter_clear (Letter *letter)
{
  g_clear_pointer (&letter->frame, frame_free);
  g_clear_pointer (&letter->notice, notice_free);
  g_clear_pointer (&letter->match, match_free);
}

static gboolean
is_first (const Inbox *self, const Scenario *scenario)
{
  g_autoptr (GBytes) text = scenario_format_bare (scenario);

  return g_bytes_equal (text, self->first);
}

/* A screen takes all the scenarios of a game to have the same map, sides and units. At the end
 * comes the whole one, of which the first has to be what the seat may know. */
static gboolean
scenario_fits (const Inbox *self, const Scenario *scenario)
{
  if (scenario == self->last || is_first (self, scenario))
    return TRUE;
  if (self->side >= (int) scenario->sides->len)
    return FALSE;

  g_autoptr (Game) game = match_model (scenario, NULL);
  g_autoptr (View) view = game != NULL ? game_observe (game, self->side) : NULL;

  return view != NULL && is_first (self, view_scenario (view));
}

static gboolean
events_fit (const Inbox *self, const Frame *frame)
{
  if (frame->kind == FRAME_ACTION ? !self->framed || frame->kept != self->held
                                  : frame->kept > self->held)
    return FALSE;
  return frame->length <= MAX_EVENTS && frame->kept + frame->events->len <= frame->length;
}

static gboolean
take_frame (Inbox *self, const Frame *frame)
{
  const Scenario *scenario = view_scenario (frame->view);
  SideId side = view_side (frame->view);
  gboolean over = view_status (frame->view).side == SIDE_NONE;

  if (!(frame->guests & side_bit (side)) || frame->curtain != SIDE_NONE || frame->can_branch ||
      (!frame->past && frame->finished != over) || !events_fit (self, frame))
    return FALSE;
  if (self->first == NULL)
    {
      self->first = scenario_format_bare (scenario);
      self->side = side;
    }
  if (side != self->side || !scenario_fits (self, scenario))
    return FALSE;
  g_clear_pointer (&self->last, scenario_unref);
  self->last = scenario_ref (scenario);
  self->framed = TRUE;
  self->held = frame->kept + frame->events->len;
  return TRUE;
}

static gboolean
names_only_sides_of (const Notice *notice, const Scenario *scenario)
{
  const Attendance *all = &notice->attendance;

  return notice->side < (int) scenario->sides->len &&
         (all->invited | all->arrived | all->present | all->fetched) <=
             scenario_all_sides (scenario);
}

static gboolean
take_notice (const Inbox *self, Letter *letter, Problems *problems)
{
  const Notice *notice = letter->notice;

  if (notice->kind == NOTICE_FAREWELL)
    return TRUE;
  if (!self->framed)
    return FALSE;
  if (notice->kind == NOTICE_REFUSED || notice->kind == NOTICE_FAILED)
    return notice->text == NULL;
  if (notice->kind != NOTICE_GAME)
    return notice->kind >= NOTICE_CLOCK && names_only_sides_of (notice, self->last);
  letter->match = save_parse (notice->game, PACE_WINDOW, problems);
  g_clear_pointer (&letter->notice, notice_free);
  return letter->match != NULL && match_status (letter->match).side == SIDE_NONE &&
         scenario_fits (self, match_scenario (letter->match));
}

static void
on_frame (Frame *frame, gpointer letter)
{
  ((Letter *) letter)->frame = frame;
}

static void
on_notice (const Notice *notice, gpointer letter)
{
  Notice copy = notice_copy (notice);

  ((Letter *) letter)->notice = g_memdup2 (&copy, sizeof copy);
}

gboolean
inbox_read (Inbox *self, GBytes *message, Letter *letter, GError **error)
{
  static const LinkListener listener = { on_frame, on_notice };
  const Link collector = { .listener = &listener, .data = letter };
  g_autoptr (Problems) problems = problems_new (_ ("The host’s message"));

  *letter = (Letter){ 0 };
  if (wire_deliver (self->wire, message, &collector, problems) &&
      ((letter->frame != NULL && !take_frame (self, letter->frame)) ||
       (letter->notice != NULL && !take_notice (self, letter, problems))))
    problems_add (problems, 0, _ ("This does not follow from the message before"));
  return problems_check (problems, error);
}
