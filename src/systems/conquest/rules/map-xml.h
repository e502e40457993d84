/* The parts of a state's XML that grow with the map: terrain, and what a side has seen of others.
 * They are lists of numbers, since an element for each would make a large game too large to save.
 */
#pragma once

#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"
#include "systems/conquest/rules/side-state.h"

/* Complains of @element unless it is @sound, which it returns. */
gboolean state_require (const xmlNode *element, gboolean sound);

/* For what a side knows, @truth is the real terrain. For that itself, it is NULL. */
void terrain_write (const WorldTables *tables,
                    const guint8 *terrain,
                    const guint8 *truth,
                    XmlWriter *writer);
void
terrain_read (const WorldTables *tables, guint8 *terrain, const guint8 *truth, xmlNode *element);

void sightings_write (const SideState *side_state, XmlWriter *writer);
/* From the children of @parent, in either format. The side's terrain and units have been read. */
void sightings_read (SideState *side_state, int turn, xmlNode *parent);
