/* A screen's connection to a host, which has granted it some seats. Requests go up and never block.
 * Frames and notices come down in order, in the main context of the thread that made the link,
 * which alone calls these functions. What a seat does not see sends it nothing. */
#pragma once

#include "link/frame.h"
#include "link/notice.h"
#include "link/request.h"

typedef struct Link Link;

typedef struct
{
  void (*frame) (Frame *frame, gpointer data); /* takes the frame */
  void (*notice) (const Notice *notice, gpointer data);
} LinkListener;

/* Each kind of link starts with this. */
struct Link
{
  void (*send) (Link *link, const Request *request);
  void (*close) (Link *link);

  const LinkListener *listener; /* NULL until link_listen(), and once it is closed */
  gpointer data;
};

/* To be called before the main context next runs. */
void link_listen (Link *link, const LinkListener *listener, gpointer data);
void link_send (Link *link, const Request *request);
/* Returns at once, and nothing more comes down. What has been sent is still carried out. */
void link_close (Link *link);

/* For the kinds of link. The first takes @frame. */
void link_deliver_frame (const Link *link, Frame *frame);
void link_deliver_notice (const Link *link, const Notice *notice);
