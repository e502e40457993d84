#include "config.h"

#include "link/wire.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/scenario-xml.h"

/* One for each seat, and the whole scenario. */
#define MAX_SCENARIOS (MAX_SIDES + 1)

struct Wire
{
  GPtrArray *views; /* for each scenario that has travelled, the first view of it */
};

static const char *const frame_words[] = { "action", "jump", NULL };
static const char *const stride_words[] = { "action", "phase", NULL };
static const char *const notice_words[] = { "refused",         "failed", "saved", "save-failed",
                                            "autosave-failed", "clock",  NULL };
static const char *const request_words[] = {
  "shown",  "act",       "set-up",     "undo", "redo",  "skip", "stop-skipping",
  "prefer", "take-seat", "watch",      "play", "pause", "step", "seek",
  "resume", "branch",    "set-player", "save", NULL
};

G_STATIC_ASSERT (G_N_ELEMENTS (notice_words) == NOTICE_CLOCK + 2);
G_STATIC_ASSERT (G_N_ELEMENTS (request_words) == N_REQUEST_KINDS + 1);

Wire *
wire_new (void)
{
  Wire *wire = g_new (Wire, 1);

  wire->views = g_ptr_array_new_with_free_func ((GDestroyNotify) view_unref);
  return wire;
}

void
wire_free (Wire *wire)
{
  g_ptr_array_unref (wire->views);
  g_free (wire);
}

static const Scenario *
scenario_at (const Wire *wire, guint index)
{
  return view_scenario (wire->views->pdata[index]);
}

/* xml_report_unread() goes first, so that nothing in a message is ignored. */
static gboolean
is_sound (xmlNode *root)
{
  xml_report_unread (root);
  return !xml_has_errors (root);
}

/* Frames */

static void
write_facts (const Frame *frame, XmlWriter *writer)
{
  xml_put (writer, "kind", frame_words[frame->kind]);
  xml_put_int (writer, "revision", (int) frame->revision);
  xml_put_int (writer, "kept", (int) frame->kept);
  xml_put_int (writer, "length", (int) frame->length);
  xml_put_int_unless (writer, "curtain", frame->curtain, SIDE_NONE);
  xml_put_flag (writer, "past", frame->past);
  xml_put_flag (writer, "finished", frame->finished);
  xml_put_flag (writer, "can-undo", frame->can_undo);
  xml_put_flag (writer, "can-redo", frame->can_redo);
  xml_put_flag (writer, "can-branch", frame->can_branch);
  xml_put_flag (writer, "must-pass", frame->must_pass);
  xml_put_flag (writer, "passing", frame->passing);
  xml_put_flag (writer, "skipping", frame->skipping);
  if (frame->finished)
    xml_put_uint64 (writer, "seed", frame->seed);
}

static void
read_facts (Frame *frame, int n_sides, xmlNode *root)
{
  frame->revision = xml_int (root, "revision", 1, G_MAXINT, XML_REQUIRED);
  frame->length = xml_int (root, "length", 0, G_MAXINT, XML_REQUIRED);
  frame->kept = xml_int (root, "kept", 0, (int) frame->length, XML_REQUIRED);
  frame->curtain = xml_int (root, "curtain", 0, n_sides - 1, SIDE_NONE);
  frame->past = xml_flag (root, "past");
  frame->finished = xml_flag (root, "finished");
  frame->can_undo = xml_flag (root, "can-undo");
  frame->can_redo = xml_flag (root, "can-redo");
  frame->can_branch = xml_flag (root, "can-branch");
  frame->must_pass = xml_flag (root, "must-pass");
  frame->passing = xml_flag (root, "passing");
  frame->skipping = xml_flag (root, "skipping");
  if (frame->finished)
    frame->seed = xml_uint64 (root, "seed");
}

static void
write_players (const Frame *frame, int n_sides, XmlWriter *writer)
{
  for (SideId side = 0; side < n_sides; side++)
    {
      xml_open (writer, "player");
      xml_put (writer, "name", frame->players[side]);
      xml_put_flag (writer, "person", (frame->people & side_bit (side)) != 0);
      xml_put_int_unless (writer, "seconds-left", frame->clocks[side], CLOCK_NONE);
      xml_close (writer);
    }
}

static void
read_players (Frame *frame, int n_sides, xmlNode *root)
{
  xmlNode *element = NULL;

  for (SideId side = 0; side < n_sides; side++)
    {
      element = xml_next (root, element, "player");
      if (element == NULL)
        {
          xml_complain (root, _ ("The message does not name a player for each side"));
          return;
        }
      frame->players[side] = xml_string (element, "name", NULL);
      frame->people |= xml_flag (element, "person") ? side_bit (side) : 0;
      frame->clocks[side] = xml_int (element, "seconds-left", 0, CLOCK_MAX_SECONDS, CLOCK_NONE);
    }
}

static void
write_history (const Frame *frame, XmlWriter *writer)
{
  for (guint i = 0; i < frame->scores->len; i++)
    {
      xml_open (writer, "score");
      xml_put_int (writer, "points", g_array_index (frame->scores, int, i));
      xml_close (writer);
    }
  events_write (frame->events, 0, "events", view_scenario (frame->view), writer);
}

static void
read_history (Frame *frame, xmlNode *root)
{
  xmlNode *events = xml_child (root, "events", TRUE);

  XML_FOREACH (element, root, "score")
    {
      int points = xml_int (element, "points", -G_MAXINT, G_MAXINT, XML_REQUIRED);

      g_array_append_val (frame->scores, points);
    }
  events_read (frame->events, view_scenario (frame->view), events);
}

GBytes *
wire_format_frame (Wire *wire, const Frame *frame)
{
  const Scenario *scenario = view_scenario (frame->view);
  XmlWriter *writer = xml_writer_new ();
  guint index = 0;

  while (index < wire->views->len && scenario_at (wire, index) != scenario)
    index++;
  xml_open (writer, "frame");
  xml_put_int (writer, "scenario", (int) index);
  write_facts (frame, writer);
  if (index == wire->views->len)
    {
      scenario_write (scenario, writer);
      g_ptr_array_add (wire->views, view_ref (frame->view));
    }
  write_players (frame, (int) scenario->sides->len, writer);
  view_write (frame->view, writer);
  write_history (frame, writer);
  return xml_writer_finish (writer);
}

static View *
read_view (Wire *wire, xmlNode *root)
{
  guint index =
      xml_int (root, "scenario", 0, (int) MIN (wire->views->len, MAX_SCENARIOS - 1), XML_REQUIRED);
  xmlNode *element = xml_child (root, "view", TRUE);

  if (index < wire->views->len)
    return view_read (scenario_at (wire, index), wire->views->pdata[index], element);

  g_autoptr (Scenario) scenario = scenario_read (xml_child (root, "scenario", TRUE));
  View *view = scenario != NULL ? view_read (scenario, NULL, element) : NULL;

  if (view != NULL)
    g_ptr_array_add (wire->views, view_ref (view));
  return view;
}

static gboolean
deliver_frame (Wire *wire, xmlNode *root, const Link *link)
{
  g_autoptr (Frame) frame = frame_new (xml_word (root, "kind", frame_words, XML_REQUIRED));

  frame->view = read_view (wire, root);
  if (frame->view == NULL)
    return FALSE;

  int n_sides = (int) view_scenario (frame->view)->sides->len;

  read_facts (frame, n_sides, root);
  read_players (frame, n_sides, root);
  read_history (frame, root);
  if (!is_sound (root))
    return FALSE;
  link_deliver_frame (link, g_steal_pointer (&frame));
  return TRUE;
}

/* Notices */

GBytes *
wire_format_notice (const Notice *notice)
{
  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "notice");
  xml_put (writer, "kind", notice_words[notice->kind]);
  if (notice->kind == NOTICE_CLOCK)
    {
      xml_put_int (writer, "side", notice->side);
      xml_put_int (writer, "seconds-left", notice->seconds);
    }
  else
    xml_put (writer, "text", notice->text);
  return xml_writer_finish (writer);
}

static gboolean
deliver_notice (xmlNode *root, const Link *link)
{
  g_auto (Notice) notice = { .kind = xml_word (root, "kind", notice_words, XML_REQUIRED) };

  if (notice.kind == NOTICE_CLOCK)
    {
      notice.side = xml_int (root, "side", 0, MAX_SIDES - 1, XML_REQUIRED);
      notice.seconds = xml_int (root, "seconds-left", 0, CLOCK_MAX_SECONDS, XML_REQUIRED);
    }
  else
    notice.text = xml_string (root, "text", NULL);
  if (!is_sound (root))
    return FALSE;
  link_deliver_notice (link, &notice);
  return TRUE;
}

gboolean
wire_deliver (Wire *wire, GBytes *bytes, const Link *link, Problems *problems)
{
  gboolean is_notice = xml_starts_with (bytes, "notice");
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  xmlNode *root = document != NULL ? xml_root (document, is_notice ? "notice" : "frame") : NULL;

  if (root == NULL)
    return FALSE;
  return is_notice ? deliver_notice (root, link) : deliver_frame (wire, root, link);
}

/* Requests. Every scenario of a game names its units and hexes alike, so the first serves. */

GBytes *
wire_format_request (const Wire *wire, const Request *request)
{
  XmlWriter *writer = xml_writer_new ();

  xml_open (writer, "request");
  xml_put (writer, "kind", request_words[request->kind]);
  xml_put_int_unless (writer, "side", request->side, 0);
  xml_put_int_unless (writer, "revision", (int) request->revision, 0);
  xml_put_int_unless (writer, "position", (int) MIN (request->position, G_MAXINT), 0);
  xml_put_flag (writer, "ends-rounds", request->ends_rounds);
  if (request->kind == REQUEST_PREFER)
    xml_put (writer, "stride", stride_words[request->stride]);
  if (request->text != NULL)
    xml_put (writer, "text", request->text);
  if (request->kind == REQUEST_ACT)
    {
      xml_open (writer, "action");
      action_write (request->action, scenario_at (wire, 0), writer);
    }
  return xml_writer_finish (writer);
}

gboolean
wire_parse_request (const Wire *wire, GBytes *bytes, Request *request, Problems *problems)
{
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  xmlNode *root = document != NULL ? xml_root (document, "request") : NULL;

  *request = (Request){ .kind = xml_word (root, "kind", request_words, XML_REQUIRED) };
  if (root == NULL)
    return FALSE;
  request->side = xml_int (root, "side", 0, MAX_SIDES - 1, 0);
  request->revision = xml_int (root, "revision", 0, G_MAXINT, 0);
  request->position = xml_int (root, "position", 0, G_MAXINT, 0);
  request->ends_rounds = xml_flag (root, "ends-rounds");
  request->stride = xml_word (root, "stride", stride_words, STRIDE_ACTION);
  if (request->kind == REQUEST_SET_PLAYER || request->kind == REQUEST_SAVE)
    request->text = xml_string (root, "text", NULL);
  if (request->kind == REQUEST_ACT && wire->views->len == 0)
    xml_complain (root, _ ("An action came before the game was shown"));
  else if (request->kind == REQUEST_ACT)
    action_read (&request->action, scenario_at (wire, 0), xml_child (root, "action", TRUE));
  return is_sound (root);
}
