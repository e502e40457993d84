#include "core/rules/sensing.h"

/* HEX_NONE off the map, and on a map that wraps where the other way round is the one that counts.
 */
static HexId
hex_at_offset (const Grid *grid, HexId from, Axial start, Axial offset)
{
  HexId hex =
      grid_hex (grid, grid_from_axial (grid, (Axial){ start.q + offset.q, start.r + offset.r }));

  if (hex == HEX_NONE || !grid->wraps)
    return hex;

  Axial shortest = grid_offset (grid, from, hex);
  return shortest.q == offset.q && shortest.r == offset.r ? hex : HEX_NONE;
}

void
sightlines_append (GArray *lines,
                   const Grid *grid,
                   const guint8 *heights,
                   SightMode mode,
                   HexId from,
                   int radius)
{
  static const Axial round[N_DIRECTIONS] = { { 1, 0 },  { 0, 1 },  { -1, 1 },
                                             { -1, 0 }, { 0, -1 }, { 1, -1 } };
  Axial start = grid_to_axial (grid, grid_cell (grid, from));

  for (int distance = 0; distance <= radius; distance++)
    {
      Axial offset = { 0, -distance };

      for (int i = 0; i < MAX (1, N_DIRECTIONS * distance); i++)
        {
          HexId hex = hex_at_offset (grid, from, start, offset);
          Axial step = round[i / MAX (1, distance)];

          if (hex != HEX_NONE &&
              (heights == NULL || sight_blocker (grid, heights, mode, from, hex) == HEX_NONE))
            {
              Sightline line = { hex, (guint) distance };
              g_array_append_val (lines, line);
            }
          offset = (Axial){ offset.q + step.q, offset.r + step.r };
        }
    }
}

void
sensor_add (Sensor *sensor, DomainMask domains, int range)
{
  g_assert (sensor->n_bands < N_SENSED_DOMAINS);
  sensor->bands[sensor->n_bands].domains = domains;
  sensor->bands[sensor->n_bands].range = range;
  sensor->n_bands++;
}

void
sensor_spread (const Sensor *sensor, const Sightline *lines, int n_lines, DomainMask *sensed)
{
  for (int band = 0; band < sensor->n_bands; band++)
    for (int i = 0; i < n_lines && (int) lines[i].distance <= sensor->bands[band].range; i++)
      sensed[lines[i].hex] |= sensor->bands[band].domains;
}

void
sighting_see (Sighting *sighting, HexId hex, DomainMask is, int now)
{
  *sighting = (Sighting){ CONTACT_SEEN, hex, is, now };
}

void
sighting_miss (Sighting *sighting, const DomainMask *sensed, int now)
{
  if (sighting->contact == CONTACT_SEEN)
    {
      sighting->contact = CONTACT_REMEMBERED;
      sighting->time = now;
    }
  if (sighting->contact == CONTACT_REMEMBERED &&
      sensing_shows (sensed, sighting->hex, sighting->is))
    sighting->contact = CONTACT_LOST;
}
