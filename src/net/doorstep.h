/* Listens for connections, and takes each as far as its hello. Until then it could be anyone's, so
 * there are few at a time, and none for long. */
#pragma once

#include "link/door.h"
#include "link/hello.h"
#include "net/channel.h"

#define MAX_CALLERS 64
/* Each takes one of GLib's ten threads for tasks. */
#define MAX_HANDSHAKES 8

typedef struct Doorstep Doorstep;

/* Takes @channel, and has to give it another listener or close it. */
typedef void (*Greeted) (Channel *channel, const Hello *hello, gpointer data);

/* @address has to be an IP address of this machine. With no port, it takes a free one. */
Doorstep *doorstep_new (const Address *address,
                        GTlsCertificate *certificate,
                        Greeted greeted,
                        gpointer data,
                        GError **error);
guint16 doorstep_port (const Doorstep *self);
void doorstep_free (Doorstep *self);
