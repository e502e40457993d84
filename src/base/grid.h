/* Hex geometry: a rectangle of hexes, their names, neighbours and distances. */
#pragma once

#include <glib.h>

/* A hex of one grid: y * width + x. */
typedef int HexId;
#define HEX_NONE (-1)

/* Clockwise. In columns: north, north-east, south-east, south, south-west, north-west.
 * In rows: north-east, east, south-east, south-west, west, north-west. */
typedef int Direction;
#define N_DIRECTIONS 6
#define DIRECTION_NONE (-1)

typedef enum
{
  GRID_COLUMNS, /* flat tops */
  GRID_ROWS,    /* pointed tops */
} GridOrientation;

/* Which columns, by their printed number, sit half a hex higher (or which rows further west). */
typedef enum
{
  STAGGER_EVEN,
  STAGGER_ODD,
} Stagger;

typedef struct
{
  GridOrientation orientation;
  Stagger stagger;
  int width;
  int height;
  int first_column; /* the printed number of x = 0 */
  int first_row;
  gboolean wraps; /* east to west; in columns this needs an even width */
} Grid;

/* A position counted from the north-west corner. It may lie off the map. */
typedef struct
{
  int x;
  int y;
} Cell;

/* The same on skewed axes, where steps add up: q runs east and r south. */
typedef struct
{
  int q;
  int r;
} Axial;

/* Returned by value, so that `grid_name (grid, hex).text` needs no freeing. */
typedef struct
{
  char text[24];
} HexName;

static inline int
grid_size (const Grid *grid)
{
  return grid->width * grid->height;
}

static inline Direction
direction_opposite (Direction direction)
{
  return (direction + N_DIRECTIONS / 2) % N_DIRECTIONS;
}

Cell grid_cell (const Grid *grid, HexId hex);
/* HEX_NONE off the map. */
HexId grid_hex (const Grid *grid, Cell cell);
Axial grid_to_axial (const Grid *grid, Cell cell);
Cell grid_from_axial (const Grid *grid, Axial axial);
Cell grid_step (const Grid *grid, Cell cell, Direction direction);

/* HEX_NONE off the map. */
HexId grid_neighbour (const Grid *grid, HexId hex, Direction direction);
/* DIRECTION_NONE unless the two touch. */
Direction grid_direction (const Grid *grid, HexId from, HexId to);
/* Straight across the plane, never round the back of the map. */
Axial grid_cell_offset (const Grid *grid, Cell from, Cell to);
/* The shortest way from one hex to another, round the back of the map if it wraps. */
Axial grid_offset (const Grid *grid, HexId from, HexId to);
int grid_distance (const Grid *grid, HexId from, HexId to);
int axial_length (Axial offset);

/* CCRR, with more digits on a map whose numbers pass 99. */
HexName grid_name (const Grid *grid, HexId hex);
/* HEX_NONE unless @name is a hex of this grid. */
HexId grid_parse (const Grid *grid, const char *name);
/* The six directions as words such as "north-east", ended by NULL. */
const char *const *grid_direction_words (const Grid *grid);
