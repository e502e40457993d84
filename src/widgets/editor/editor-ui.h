/* What the editor's window needs from a rule system. Its pages are the layouts in the folder of
 * ui/editor that has its name. */
#pragma once

#include "core/ai/balance.h"
#include "widgets/editor/field-group.h"
#include "widgets/editor/list-line.h"
#include "widgets/editor/overlay.h"
#include "widgets/minimap.h"
#include "widgets/wing.h"

/* A kind of unit in the palette. Like a Counter, it can be compared byte by byte. */
typedef struct
{
  Counter counter;
  char name[512];
} Sample;

/* How a subject is listed. */
typedef struct
{
  void (*show) (HfListLine *line, const Scenario *scenario, int index);
  /* These may be NULL: it is then nowhere on the map, and all are listed. */
  HexId (*locate) (const Scenario *scenario, int index);
  void (*list) (HfToolbox *toolbox, GArray *indices);
} Listing;

typedef struct
{
  /* Registers the widgets and actions of its own that its pages use. */
  void (*prepare) (GtkWidgetClass *window_class);
  Tool first_tool; /* for a blank scenario */
  gboolean has_neutrals;

  void (*draw_ground) (cairo_t *cr, const Scenario *scenario); /* under the counters, or NULL */
  void (*draw_tool) (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay);
  void (*draw_counters) (HfMapView *map, GtkSnapshot *snapshot, HfToolbox *toolbox);
  /* NULL if no unit waits beside the map. */
  void (*fill_wing) (HfWing *wing, HfToolbox *toolbox, SideId side);
  /* NULL for maps that are too small to need one. */
  void (*fill_minimap) (HfMinimap *minimap, const Scenario *scenario);
  /* Adds what stands on a hex with phrases_add(). May be NULL. */
  void (*describe_hex) (const Scenario *scenario, HexId hex, GString *phrases);

  /* What else than its name and look decides how a terrain type is drawn. May be NULL. */
  const char *(*terrain_hint) (const Scenario *scenario, int terrain);

  /* For the sight tool, if the rules have it. The caller frees it. */
  char *(*describe_sight) (HfToolbox *toolbox, const Overlay *overlay);
  void (*list_samples) (const Scenario *scenario, SideId side, GArray *samples);
  Listing listings[N_SUBJECTS];
  /* Each calls hf_field_group_repeat() for the rows of a group that repeats its subject. */
  void (*repeaters[N_SUBJECTS]) (HfFieldGroup *group, HfToolbox *toolbox);

  /* The balance lab. */
  int usual_games;
  gboolean has_long_games;  /* which need a limit */
  const char *spread_title; /* a msgid */
  void (*draw_spread) (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario);
} EditorUi;

extern const EditorUi card_editor_ui;
extern const EditorUi conquest_editor_ui;

const EditorUi *editor_ui_of (HfToolbox *toolbox);
void editor_ui_prepare_all (GtkWidgetClass *window_class);
