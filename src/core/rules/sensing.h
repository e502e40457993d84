/* Sensing and memory, for any rule system: see "Fog of war" in docs/card-rules.md.
 *
 * A side's sensors spread their flags over a map of DomainMask. An enemy shows where its own flags
 * meet that map. */
#pragma once

#include "base/sight.h"

/* Bit n stands for domain n. */
typedef guint16 DomainMask;
#define N_SENSED_DOMAINS 16

/* A hex that can be seen from another, and how far off it is. */
typedef struct
{
  signed int hex : 24;
  guint distance : 8;
} Sightline;

/* A watcher sees the domains of each band out to that band's range. */
typedef struct
{
  int n_bands;
  struct
  {
    DomainMask domains;
    int range;
  } bands[N_SENSED_DOMAINS];
} Sensor;

typedef enum
{
  CONTACT_NONE,       /* never seen, or known to be gone */
  CONTACT_SEEN,       /* in sight now */
  CONTACT_REMEMBERED, /* out of sight, and nothing says that it has left */
  CONTACT_LOST,       /* no longer where it was last seen */
} Contact;

/* What a side knows of one enemy unit. */
typedef struct
{
  Contact contact;
  HexId hex;     /* where it was last seen, */
  DomainMask is; /* in which domains, */
  int time;      /* and when */
} Sighting;

#define SIGHTING_NONE ((Sighting){ CONTACT_NONE, HEX_NONE, 0, 0 })

/* Appends to an array of Sightline the hexes within @radius of @from, nearest first. With a table
 * of
 * @heights, only those to which the line of sight is clear. */
void sightlines_append (GArray *lines,
                        const Grid *grid,
                        const guint8 *heights,
                        SightMode mode,
                        HexId from,
                        int radius);

/* Each domain is added at most once. */
void sensor_add (Sensor *sensor, DomainMask domains, int range);
/* ORs the sensor's flags into @sensed along @lines, which are nearest first. */
void sensor_spread (const Sensor *sensor, const Sightline *lines, int n_lines, DomainMask *sensed);

static inline gboolean
sensing_shows (const DomainMask *sensed, HexId hex, DomainMask is)
{
  return (sensed[hex] & is) != 0;
}

/* The unit shows at @hex. */
void sighting_see (Sighting *sighting, HexId hex, DomainMask is, int now);
/* The unit does not show. Only a sensor for its own domain can disprove the memory of it. */
void sighting_miss (Sighting *sighting, const DomainMask *sensed, int now);
