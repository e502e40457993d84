#include "link/link.h"

void
link_listen (Link *link, const LinkListener *listener, gpointer data)
{
  link->listener = listener;
  link->data = data;
}

void
link_send (Link *link, const Request *request)
{
  link->send (link, request);
}

void
link_close (Link *link)
{
  link->listener = NULL;
  link->close (link);
}

void
link_deliver_frame (const Link *link, Frame *frame)
{
  if (link->listener != NULL)
    link->listener->frame (frame, link->data);
  else
    frame_free (frame);
}

void
link_deliver_notice (const Link *link, const Notice *notice)
{
  if (link->listener != NULL)
    link->listener->notice (notice, link->data);
}
