#include "config.h"

#include "link/frame-xml.h"

#include <glib/gi18n-lib.h>

static const char *const frame_words[] = { "action", "jump", NULL };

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
      xml_put_flag (writer, "guest", (frame->guests & side_bit (side)) != 0);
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
      frame->players[side] = xml_name (element, "name", NULL);
      frame->people |= xml_flag (element, "person") ? side_bit (side) : 0;
      frame->guests |= xml_flag (element, "guest") ? side_bit (side) : 0;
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

void
frame_write (const Frame *frame, const View *before, XmlWriter *writer)
{
  write_facts (frame, writer);
  write_players (frame, (int) view_scenario (frame->view)->sides->len, writer);
  view_write_since (frame->view, before, writer);
  write_history (frame, writer);
}

Frame *
frame_read (const Scenario *scenario, const View *model, xmlNode *element)
{
  g_autoptr (Frame) frame = frame_new (xml_word (element, "kind", frame_words, XML_REQUIRED));

  frame->view = view_read (scenario, model, xml_child (element, "view", TRUE));
  if (frame->view == NULL)
    return NULL;
  read_facts (frame, (int) scenario->sides->len, element);
  read_players (frame, (int) scenario->sides->len, element);
  read_history (frame, element);
  return xml_has_errors (element) ? NULL : g_steal_pointer (&frame);
}
