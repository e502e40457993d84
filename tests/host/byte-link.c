#include "host/byte-link.h"

#include "link/wire.h"

typedef struct
{
  Link link;
  Link *inner;
  Wire *host_end;
  Wire *screen_end;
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
  g_autoptr (GBytes) bytes = wire_format_frame (self->host_end, frame);

  frame_free (frame);
  g_string_append_len (self->frames, g_bytes_get_data (bytes, NULL),
                       (gssize) g_bytes_get_size (bytes));
  deliver (self, bytes);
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
  g_autoptr (GBytes) bytes = wire_format_request (self->screen_end, request);
  g_autoptr (Problems) problems = problems_new ("request");
  g_auto (Request) copy = { 0 };

  wire_parse_request (self->host_end, bytes, &copy, problems);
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
                      g_string_new (NULL) };
  link_listen (inner, &listener, self);
  return &self->link;
}

const GString *
byte_link_frames (const Link *link)
{
  return ((const ByteLink *) link)->frames;
}
