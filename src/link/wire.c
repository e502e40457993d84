#include "config.h"

#include "link/wire.h"

#include <glib/gi18n-lib.h>

#include "core/scenario/scenario-xml.h"
#include "link/frame-xml.h"
#include "link/hello.h"
#include "link/line-patch.h"
#include "link/notice-xml.h"

/* One for each seat, and the whole scenario. */
#define MAX_SCENARIOS (MAX_SIDES + 1)

struct Wire
{
  guint n_scenarios; /* that have travelled */
  Scenario *scenarios[MAX_SCENARIOS];
  View *models[MAX_SCENARIOS]; /* the last view of each that has travelled, or NULL */
  GBytes *last_frame;          /* in full */
};

static const char *const request_words[] = {
  "shown",  "act",       "set-up",  "undo",   "redo",       "skip", "stop-skipping",
  "prefer", "take-seat", "watch",   "play",   "pause",      "step", "seek",
  "resume", "say",       "fetched", "branch", "set-player", "save", NULL
};

G_STATIC_ASSERT (G_N_ELEMENTS (request_words) == REQUEST_SAVE + 2);

Wire *
wire_new (void)
{
  Wire *wire = g_new0 (Wire, 1);

  wire->last_frame = g_bytes_new (NULL, 0);
  return wire;
}

void
wire_free (Wire *wire)
{
  for (guint i = 0; i < wire->n_scenarios; i++)
    {
      view_unref (wire->models[i]);
      scenario_unref (wire->scenarios[i]);
    }
  g_bytes_unref (wire->last_frame);
  g_free (wire);
}

/* From the host */

GPtrArray *
wire_format_frame (Wire *wire, const Frame *frame)
{
  GPtrArray *messages = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  const Scenario *scenario = view_scenario (frame->view);
  XmlWriter *writer = xml_writer_new ();
  guint index = 0;

  while (index < wire->n_scenarios && wire->scenarios[index] != scenario)
    index++;
  g_assert (index < MAX_SCENARIOS);
  if (index == wire->n_scenarios)
    {
      wire->scenarios[wire->n_scenarios++] = scenario_ref (scenario);
      g_ptr_array_add (messages, scenario_format_bare (scenario));
    }
  xml_open (writer, "frame");
  xml_put_int (writer, "scenario", (int) index);
  frame_write (frame, wire->models[index], writer);
  view_unref (wire->models[index]);
  wire->models[index] = view_ref (frame->view);

  g_autoptr (GBytes) old = wire->last_frame;

  wire->last_frame = xml_writer_finish (writer);
  g_ptr_array_add (messages, line_patch_make (old, wire->last_frame));
  return messages;
}

GBytes *
wire_format_notice (const Notice *notice)
{
  if (notice->kind == NOTICE_GAME)
    return g_bytes_ref (notice->game);

  XmlWriter *writer = xml_writer_new ();

  notice_write (notice, writer);
  return xml_writer_finish (writer);
}

GBytes *
wire_format_farewell (Farewell reason)
{
  char version[] = VERSION;

  return wire_format_notice (
      &(Notice){ NOTICE_FAREWELL, version, .farewell = reason, .protocol = PROTOCOL });
}

static gboolean
take_scenario (Wire *wire, xmlNode *root)
{
  g_autoptr (Scenario) scenario = scenario_read (root);

  if (wire->n_scenarios == MAX_SCENARIOS)
    xml_complain (root, _ ("This does not follow from the message before"));
  if (scenario == NULL || !xml_is_sound (root))
    return FALSE;
  wire->scenarios[wire->n_scenarios++] = g_steal_pointer (&scenario);
  return TRUE;
}

static gboolean
deliver_frame (Wire *wire, xmlNode *root, const Link *link)
{
  int index = xml_int (root, "scenario", 0, (int) wire->n_scenarios - 1, XML_REQUIRED);
  g_autoptr (Frame) frame =
      xml_has_errors (root) ? NULL : frame_read (wire->scenarios[index], wire->models[index], root);

  if (frame == NULL || !xml_is_sound (root))
    return FALSE;
  view_unref (wire->models[index]);
  wire->models[index] = view_ref (frame->view);
  link_deliver_frame (link, g_steal_pointer (&frame));
  return TRUE;
}

static gboolean
deliver_notice (const Wire *wire, xmlNode *root, const Link *link)
{
  int n_sides = wire->n_scenarios > 0 ? (int) wire->scenarios[0]->sides->len : 0;
  g_auto (Notice) notice = { 0 };

  if (!notice_read (&notice, n_sides, root) || !xml_is_sound (root))
    return FALSE;
  link_deliver_notice (link, &notice);
  return TRUE;
}

gboolean
wire_deliver (Wire *wire, GBytes *bytes, const Link *link, Problems *problems)
{
  if (xml_starts_with (bytes, "saved-game"))
    {
      link_deliver_notice (link, &(Notice){ NOTICE_GAME, .game = bytes });
      return TRUE;
    }

  g_autoptr (GBytes) whole = line_patch_apply (wire->last_frame, bytes, MAX_HOST_MESSAGE, problems);
  g_autoptr (xmlDoc) document = whole != NULL ? xml_parse (whole, problems) : NULL;

  if (document == NULL)
    return FALSE;

  const char *name = (const char *) xmlDocGetRootElement (document)->name;

  if (g_str_equal (name, "scenario"))
    return take_scenario (wire, xml_root (document, name));
  if (g_str_equal (name, "notice"))
    return deliver_notice (wire, xml_root (document, name), link);

  xmlNode *root = xml_root (document, "frame");

  g_bytes_unref (wire->last_frame);
  wire->last_frame = g_steal_pointer (&whole);
  return root != NULL && deliver_frame (wire, root, link);
}

/* To the host */

GBytes *
wire_format_request (const Scenario *scenario, const Request *request)
{
  XmlWriter *writer = xml_writer_new ();

  g_assert (request->kind <= REQUEST_SAVE);
  xml_open (writer, "request");
  xml_put (writer, "kind", request_words[request->kind]);
  xml_put_int_unless (writer, "side", request->side, 0);
  xml_put_int_unless (writer, "revision", (int) request->revision, 0);
  xml_put_int_unless (writer, "position", (int) MIN (request->position, G_MAXINT), 0);
  xml_put_flag (writer, "continues", request->continues);
  xml_put_flag (writer, "ends-rounds", request->ends_rounds);
  xml_put_flag (writer, "to-allies", request->to_allies);
  if (request->kind == REQUEST_PREFER)
    xml_put (writer, "stride", stride_words[request->stride]);
  if (request->text != NULL)
    xml_put (writer, "text", request->text);
  if (request->kind == REQUEST_ACT)
    {
      xml_open (writer, "action");
      action_write (request->action, scenario, writer);
    }
  return xml_writer_finish (writer);
}

gboolean
wire_parse_request (const Scenario *scenario, GBytes *bytes, Request *request, Problems *problems)
{
  g_autoptr (xmlDoc) document = xml_parse (bytes, problems);
  xmlNode *root = document != NULL ? xml_root (document, "request") : NULL;

  *request = (Request){ .kind = xml_word (root, "kind", request_words, XML_REQUIRED) };
  if (root == NULL)
    return FALSE;
  request->side = xml_int (root, "side", SIDE_NONE, MAX_SIDES - 1, 0);
  request->revision = xml_int (root, "revision", 0, G_MAXINT, 0);
  request->position = xml_int (root, "position", 0, G_MAXINT, 0);
  request->continues = xml_flag (root, "continues");
  request->ends_rounds = xml_flag (root, "ends-rounds");
  request->to_allies = xml_flag (root, "to-allies");
  request->stride = xml_word (root, "stride", stride_words, STRIDE_ACTION);
  if (request->kind == REQUEST_SAY)
    request->text = xml_name (root, "text", NULL);
  else if (request->kind == REQUEST_SET_PLAYER || request->kind == REQUEST_SAVE)
    request->text = xml_string (root, "text", NULL);
  else if (request->kind == REQUEST_ACT)
    action_read (&request->action, scenario, xml_child (root, "action", TRUE));
  return xml_is_sound (root);
}
