#include "host/byte-link.h"

#include "link/wire.h"

typedef struct
{
  Link link;
  Link *inner;
  Wire *host_end;
  Wire *screen_end;
  Scenario *scenario; /* of the first frame */
  GString *frames;
} ByteLink;

static void
assert_sound (const Problems *problems, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;

  if (!problems_check (problems, &error))
    g_error ("%s\n%.*s", error->message, (int) g_bytes_get_size (bytes),
             (const char *) g_bytes_get_data (bytes, NULL));
}

static void
link_clear (gpointer data)
{
  ByteLink *self = data;

  wire_free (self->host_end);
  wire_free (self->screen_end);
  g_clear_pointer (&self->scenario, scenario_unref);
  g_string_free (self->frames, TRUE);
}

/* The listener may close the link, which is then freed only when this is done with it. */
static void
deliver (ByteLink *self, GBytes *bytes)
{
  g_autoptr (Problems) problems = problems_new ("message");

  g_rc_box_acquire (self);
  wire_deliver (self->screen_end, bytes, &self->link, problems);
  assert_sound (problems, bytes);
  g_rc_box_release_full (self, link_clear);
}

static void
on_frame (Frame *frame, gpointer data)
{
  ByteLink *self = data;
  g_autoptr (GPtrArray) messages = wire_format_frame (self->host_end, frame);

  if (self->scenario == NULL)
    self->scenario = scenario_ref (view_scenario (frame->view));
  frame_free (frame);
  for (guint i = 0; i < messages->len; i++)
    {
      GBytes *bytes = messages->pdata[i];

      g_string_append_len (self->frames, g_bytes_get_data (bytes, NULL),
                           (gssize) g_bytes_get_size (bytes));
      deliver (self, bytes);
    }
}

static void
on_notice (const Notice *notice, gpointer self)
{
  g_autoptr (GBytes) bytes = wire_format_notice (notice);

  deliver (self, bytes);
}

static void
send_request (Link *link, const Request *request)
{
  const ByteLink *self = (ByteLink *) link;
  g_autoptr (GBytes) bytes = wire_format_request (self->scenario, request);
  g_autoptr (Problems) problems = problems_new ("request");
  g_auto (Request) copy = { 0 };

  wire_parse_request (self->scenario, bytes, &copy, problems);
  assert_sound (problems, bytes);
  link_send (self->inner, &copy);
}

static void
close_link (Link *link)
{
  link_close (((ByteLink *) link)->inner);
  g_rc_box_release_full (link, link_clear);
}

Link *
byte_link_new (Link *inner)
{
  static const LinkListener listener = { on_frame, on_notice };
  ByteLink *self = g_rc_box_new (ByteLink);

  *self = (ByteLink){ { .send = send_request, .close = close_link },
                      inner,
                      wire_new (),
                      wire_new (),
                      .frames = g_string_new (NULL) };
  link_listen (inner, &listener, self);
  return &self->link;
}

const GString *
byte_link_frames (const Link *link)
{
  return ((const ByteLink *) link)->frames;
}
