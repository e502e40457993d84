/* What the editor's window needs from a rule system. Its pages are the resources in the folder of
 * EDITOR_RESOURCE() that has its id. */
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
  int shelf; /* among EditorUi.shelves; those of one come together */
} Sample;

/* A choice in a palette of the system's own. It too can be compared byte by byte. */
typedef struct
{
  int look;
  char name[1024];
} Swatch;

typedef struct
{
  const char *title; /* a msgid */
  int columns;
  /* Adds the swatches, and returns the place of the one in hand. */
  int (*list) (HfToolbox *toolbox, GArray *swatches);
  void (*draw) (cairo_t *cr, int look, Point size);
  void (*choose) (HfToolbox *toolbox, int place);
} Swatches;

/* How a subject is listed. */
typedef struct
{
  void (*show) (HfListLine *line, const Scenario *scenario, int index);
  /* These may be NULL: it is then nowhere on the map, and all are listed. */
  HexId (*locate) (const Scenario *scenario, int index);
  void (*list) (HfToolbox *toolbox, GArray *indices);
} Listing;

/* For units that wait beside the map, those of one side to the west and the other's to the east. */
typedef struct
{
  SideId (*western_side) (const Scenario *scenario);
  void (*fill) (HfWing *wing, HfToolbox *toolbox, SideId side);
  /* Starts a stroke with a unit from a wing in hand. */
  void (*press_unit) (HfToolbox *toolbox, UnitId unit);
  /* Drags the unit in hand, if there is one, to the wing of @side. */
  void (*drag_to) (HfToolbox *toolbox, SideId side);
} Wings;

enum
{
  STRIP_SEPARATOR = -1,
  STRIP_END = -2,
};

typedef struct
{
  /* The command that starts a blank scenario. */
  const char *new_label; /* a msgid, with a mnemonic */
  const char *new_keys;

  /* Registers the widgets and actions of its own that its pages use. */
  void (*prepare) (GtkWidgetClass *window_class);
  Tool first_tool;   /* for a blank scenario */
  const Tool *strip; /* the buttons for its tools, down to STRIP_END */

  void (*draw_ground) (cairo_t *cr, const Scenario *scenario); /* under the counters, or NULL */
  void (*draw_tool) (cairo_t *cr, HfToolbox *toolbox, const Overlay *overlay);
  void (*draw_counters) (HfMapView *map, GtkSnapshot *snapshot, HfToolbox *toolbox);
  /* NULL if no unit waits beside the map. */
  const Wings *wings;
  /* NULL for maps that are too small to need one. */
  void (*fill_minimap) (HfMinimap *minimap, const Scenario *scenario);
  /* Adds what stands on a hex with phrases_add(). May be NULL. */
  void (*describe_hex) (const Scenario *scenario, HexId hex, GString *phrases);

  /* What else than its name and look decides how a terrain type is drawn. May be NULL. */
  const char *(*terrain_hint) (const Scenario *scenario, int terrain);

  /* What a tool that inspects says in the label "report" of its page. The caller frees it. */
  char *(*report) (HfToolbox *toolbox, const Overlay *overlay);
  void (*list_samples) (const Scenario *scenario, SideId side, GArray *samples);
  /* Msgids for the groups of samples that the palette shows one at a time, ended by NULL; or NULL.
   */
  const char *const *shelves;
  const Swatches *swatches[MAX_SUBJECTS];
  Listing listings[MAX_SUBJECTS];
  /* Each calls hf_field_group_repeat() for the rows of a group that repeats its subject. */
  void (*repeaters[MAX_SUBJECTS]) (HfFieldGroup *group, HfToolbox *toolbox);

  /* The balance lab. */
  int usual_games;
  int usual_turn_limit;     /* 0 offers none, for games that end by themselves */
  const char *spread_title; /* a msgid */
  void (*draw_spread) (cairo_t *cr, Point size, const Balance *balance, const Scenario *scenario);
  /* Adds lines of its own to the results. May be NULL. */
  void (*describe_balance) (GString *text, const Balance *balance, const Scenario *scenario);
  /* Adds tables below them. May be NULL. */
  void (*tabulate_balance) (GtkBox *box, const Balance *balance, const Scenario *scenario);
} EditorUi;

/* By RulesKind. The program defines it. */
extern const EditorUi *const editor_uis[];

static inline const EditorUi *
editor_ui_of (HfToolbox *toolbox)
{
  return editor_uis[hf_toolbox_get_scenario (toolbox)->rules];
}
