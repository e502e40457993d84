/* A Wayland compositor, sway, for one test process. Its one monitor is a window at the corner of
 * the private X server, so that xdotool's input and screenshots work as they do without it. */
#pragma once

#include <cairo.h>

/* Call after x_server_start(). GTK then uses Wayland. */
void compositor_start (void);
/* Returns once it has passed on the input sent so far. */
void compositor_sync (void);
/* Of the monitor, such as 1.25. */
void compositor_set_scale (double scale);
double compositor_scale (void);
/* What the monitor shows. The caller destroys it. */
cairo_surface_t *compositor_capture (void);

/* The monitor's size in pixels. It divides by each scale that the tests use. */
#define COMPOSITOR_WIDTH 2100
#define COMPOSITOR_HEIGHT 1350
