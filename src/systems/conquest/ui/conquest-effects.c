#include "config.h"

#include "systems/conquest/ui/conquest-effects.h"

#include <glib/gi18n-lib.h>

#include "render/paint.h"
#include "systems/conquest/render/conquest-counter.h"
#include "systems/conquest/ui/conquest-drawing.h"
#include "widgets/map-marks.h"
#include "widgets/settings.h"

/* The moment of an animation that stands for all of it. */
#define STILL 0.6
#define FOLLOWED_SHARE 0.7

int
conquest_effects_duration (const Event *event, gboolean own)
{
  switch (report_of (event)->kind)
    {
    case REPORT_MOVE:
      if (report_of (event)->from == report_of (event)->to)
        return 0;
      return own ? 90 : 170;
    case REPORT_BLOW:
    case REPORT_REPELLED:
      return 450;
    case REPORT_TAKEN:
      return report_of (event)->cause != CAUSE_DEFEAT && report_of (event)->cause != CAUSE_CARRIER
                 ? 600
                 : 0;
    case REPORT_LOST:
      return report_of (event)->cause != CAUSE_DEFEAT &&
                     report_of (event)->cause != CAUSE_CARRIER &&
                     report_of (event)->cause != CAUSE_DISBANDED
                 ? 450
                 : 0;
    default:
      return 0;
    }
}

static gboolean
is_on_screen (const HfConquestBoard *board, HexId hex)
{
  if (hex == HEX_NONE)
    return FALSE;

  Point at = hf_map_view_to_widget (board->map, layout_centre (&board->scenario->grid, hex));

  return gtk_widget_contains (GTK_WIDGET (board->map), at.x, at.y);
}

static gboolean
is_followed (const HfConquestBoard *board, const Event *event)
{
  const Report *report = report_of (event);

  return (report->kind == REPORT_BLOW || report->cause == CAUSE_COMBAT) &&
         report->kind != REPORT_WAKE && report->to != HEX_NONE &&
         hf_session_has_playback (board->session) &&
         g_settings_get_boolean (settings_get (), "follow-fighting");
}

/* The camera stays while the fighting is well inside the picture. */
static void
follow (HfConquestBoard *board, const Event *event)
{
  if (event == NULL || !is_followed (board, event))
    return;

  GtkWidget *map = GTK_WIDGET (board->map);
  Point at = hf_map_view_to_widget (board->map, layout_centre (&board->scenario->grid, event->to));
  Point middle = { gtk_widget_get_width (map) / 2.0, gtk_widget_get_height (map) / 2.0 };

  if (ABS (at.x - middle.x) > FOLLOWED_SHARE * middle.x ||
      ABS (at.y - middle.y) > FOLLOWED_SHARE * middle.y)
    hf_map_view_look_at (board->map, event->to, 0);
}

static void
on_session_changed (HfConquestBoard *board)
{
  follow (board, hf_session_get_playing (board->session, NULL));
}

static gboolean
on_skip (HfConquestBoard *board, const Event *event)
{
  if (is_followed (board, event))
    return FALSE;
  return (hf_session_is_skipping (board->session) && report_of (event)->kind == REPORT_MOVE &&
          event->role == ROLE_ACTION) ||
         conquest_board_is_routine (board, report_of (event)) ||
         (!is_on_screen (board, report_of (event)->from) &&
          !is_on_screen (board, report_of (event)->to));
}

/* Keeping the map in step with the events */

/* Whether @ref is what shows on @hex, and not something inside that. */
static gboolean
is_on_top (const HfConquestBoard *board, UnitRef ref, HexId hex, Counter *counter)
{
  Counter plain = counter_for_type (board->scenario, ref.type, ref.side);

  if (hex == HEX_NONE || !conquest_drawing_top (board, hex, counter))
    return FALSE;

  Counter stripped = *counter;
  ConquestFace *face = conquest_face (&stripped);

  face->health = face->cargo = stripped.age = 0;
  stripped.marks = 0;
  memset (face->note, 0, sizeof face->note);
  return memcmp (&stripped, &plain, sizeof plain) == 0;
}

static void
change (HfConquestBoard *board, HexId hex, const Counter *counter)
{
  g_hash_table_insert (board->changes, GINT_TO_POINTER (hex),
                       g_memdup2 (counter, sizeof (Counter)));
}

static void
on_event (HfConquestBoard *board, const Event *event)
{
  const Report *report = report_of (event);
  Counter counter;
  Counter there;

  follow (board, event);
  if (report->kind == REPORT_MOVE)
    {
      if (is_on_top (board, report->who, report->from, &counter))
        change (board, report->from, NULL);
      else
        counter = counter_for_type (board->scenario, report->who.type, report->who.side);
      if (report->to != HEX_NONE &&
          (!conquest_drawing_top (board, report->to, &there) || (there.marks & MARK_REMEMBERED)))
        change (board, report->to, &counter);
    }
  else if (report->kind == REPORT_LOST && is_on_top (board, report->who, report->to, &counter))
    change (board, report->to, NULL);
  else if (report->kind == REPORT_TAKEN && report->cause != CAUSE_CARRIER && report->to != HEX_NONE)
    {
      counter = counter_for_type (board->scenario, report->whom.type, report->whom.side);
      change (board, report->to, &counter);
    }
}

gboolean
conquest_effects_is_moving (const HfConquestBoard *board, HexId hex)
{
  const Event *event = hf_session_get_playing (board->session, NULL);
  Counter counter;

  return event != NULL && report_of (event)->kind == REPORT_MOVE &&
         hex == report_of (event)->from && is_on_top (board, report_of (event)->who, hex, &counter);
}

/* Drawing */

/* A unit that comes out of the fog, or goes into it, fades where it is seen. */
static void
draw_move (HfConquestBoard *board,
           GtkSnapshot *snapshot,
           const Report *report,
           Point from,
           Point to,
           double progress)
{
  Counter counter;
  double opacity = report->from == HEX_NONE ? progress : 1;

  if (!is_on_top (board, report->who, report->from, &counter))
    counter = counter_for_type (board->scenario, report->who.type, report->who.side);
  counter.marks = 0;
  gtk_snapshot_push_opacity (snapshot, report->to == HEX_NONE ? 1 - progress : opacity);
  hf_map_view_add_counter (board->map, snapshot, &counter, point_mix (from, to, progress),
                           WORLD_COUNTER_SCALE);
  gtk_snapshot_pop (snapshot);
}

static char *
outcome (const Report *report)
{
  if (report->kind == REPORT_BLOW)
    return report->amount > 0 ? g_strdup_printf ("−%d", report->amount) : g_strdup (_ ("Miss"));
  if (report->kind == REPORT_REPELLED)
    /* Translators: shown over a unit that an enemy has failed to capture. */
    return g_strdup (_ ("Holds out"));
  if (report->kind == REPORT_TAKEN)
    return g_strdup (_ ("Captured"));
  return g_strdup (report->cause == CAUSE_COMBAT ? _ ("Destroyed") : _ ("Lost"));
}

static void
draw_fight (HfConquestBoard *board,
            GtkSnapshot *snapshot,
            const Report *report,
            Point from,
            Point to,
            double progress)
{
  double size = MAX (18, 13 / hf_map_view_get_zoom (board->map));
  gboolean harm = report->kind == REPORT_BLOW ? report->amount > 0 : report->kind == REPORT_LOST;
  g_autofree char *text = outcome (report);
  Counter counter;

  /* A striker that was unseen until now shows itself. */
  if (report->kind == REPORT_BLOW && report->from != HEX_NONE &&
      !conquest_drawing_top (board, report->from, &counter))
    {
      counter = counter_for_type (board->scenario, report->who.type, report->who.side);
      hf_map_view_add_counter (board->map, snapshot, &counter, from, WORLD_COUNTER_SCALE);
    }

  cairo_t *cr = hf_map_view_add_drawing (board->map, snapshot, from, to, HEX_RADIUS + 5 * size);

  if (report->kind == REPORT_BLOW)
    mark_arrow (cr, from, to, 22, COLOR_FIRE, FALSE);
  if (harm && report->cause != CAUSE_SPENT)
    mark_burst (cr, to, progress);
  if (report->cause != CAUSE_SPENT)
    paint_tag (cr, text, (Point){ to.x, to.y - HEX_RADIUS * (0.7 + 0.3 * progress) }, size,
               harm ? COLOR_FIRE : 0x3d3846);
  cairo_destroy (cr);
}

static void
draw_effects (HfConquestBoard *board, GtkSnapshot *snapshot)
{
  const Grid *grid = &board->scenario->grid;
  double progress = 0;
  const Event *event = hf_session_get_playing (board->session, &progress);

  if (event == NULL)
    return;

  const Report *report = report_of (event);
  Point to = layout_centre (grid, report->to != HEX_NONE ? report->to : report->from);
  Point from =
      report->from != HEX_NONE ? layout_nearest (grid, layout_centre (grid, report->from), to) : to;

  if (report->kind == REPORT_MOVE)
    draw_move (board, snapshot, report, from, to, settings_allow_motion () ? progress : 1);
  else
    draw_fight (board, snapshot, report, from, to, settings_allow_motion () ? progress : STILL);
}

void
conquest_effects_attach (HfConquestBoard *board)
{
  g_signal_connect_object (board->map, "draw-effects", G_CALLBACK (draw_effects), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->session, "changed", G_CALLBACK (on_session_changed), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board->session, "skip", G_CALLBACK (on_skip), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (board->session, "event", G_CALLBACK (on_event), board,
                           G_CONNECT_SWAPPED);
}
