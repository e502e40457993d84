#include "base/grid.h"

#include <string.h>

static const Axial steps[][N_DIRECTIONS] = {
  [GRID_COLUMNS] = { { 0, -1 }, { 1, -1 }, { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 } },
  [GRID_ROWS] = { { 1, -1 }, { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { 0, -1 } },
};

Cell
grid_cell (const Grid *grid, HexId hex)
{
  return (Cell){ hex % grid->width, hex / grid->width };
}

HexId
grid_hex (const Grid *grid, Cell cell)
{
  if (grid->wraps)
    cell.x = (cell.x % grid->width + grid->width) % grid->width;
  if (cell.x < 0 || cell.x >= grid->width || cell.y < 0 || cell.y >= grid->height)
    return HEX_NONE;
  return cell.y * grid->width + cell.x;
}

/* How far the skewed axis has drifted by the given column (or row). */
static int
drift (const Grid *grid, int line)
{
  int first = grid->orientation == GRID_COLUMNS ? grid->first_column : grid->first_row;
  gboolean first_is_raised = (first % 2 == 0) == (grid->stagger == STAGGER_EVEN);
  int halves = first_is_raised ? line : line + 1;

  return (halves - (halves & 1)) / 2;
}

Axial
grid_to_axial (const Grid *grid, Cell cell)
{
  if (grid->orientation == GRID_COLUMNS)
    return (Axial){ cell.x, cell.y - drift (grid, cell.x) };
  return (Axial){ cell.x - drift (grid, cell.y), cell.y };
}

Cell
grid_from_axial (const Grid *grid, Axial axial)
{
  if (grid->orientation == GRID_COLUMNS)
    return (Cell){ axial.q, axial.r + drift (grid, axial.q) };
  return (Cell){ axial.q + drift (grid, axial.r), axial.r };
}

Cell
grid_step (const Grid *grid, Cell cell, Direction direction)
{
  Axial from = grid_to_axial (grid, cell);
  Axial step = steps[grid->orientation][direction];

  return grid_from_axial (grid, (Axial){ from.q + step.q, from.r + step.r });
}

HexId
grid_neighbour (const Grid *grid, HexId hex, Direction direction)
{
  return grid_hex (grid, grid_step (grid, grid_cell (grid, hex), direction));
}

Direction
grid_direction (const Grid *grid, HexId from, HexId to)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    if (grid_neighbour (grid, from, direction) == to)
      return direction;
  return DIRECTION_NONE;
}

int
axial_length (Axial offset)
{
  return (ABS (offset.q) + ABS (offset.r) + ABS (offset.q + offset.r)) / 2;
}

Axial
grid_cell_offset (const Grid *grid, Cell from, Cell to)
{
  Axial a = grid_to_axial (grid, from);
  Axial b = grid_to_axial (grid, to);

  return (Axial){ b.q - a.q, b.r - a.r };
}

Axial
grid_offset (const Grid *grid, HexId from, HexId to)
{
  Cell start = grid_cell (grid, from);
  Cell end = grid_cell (grid, to);
  Axial direct = grid_cell_offset (grid, start, end);

  if (!grid->wraps)
    return direct;

  end.x += end.x > start.x ? -grid->width : grid->width;
  Axial round = grid_cell_offset (grid, start, end);
  return axial_length (round) < axial_length (direct) ? round : direct;
}

int
grid_distance (const Grid *grid, HexId from, HexId to)
{
  return axial_length (grid_offset (grid, from, to));
}

static int
name_digits (const Grid *grid)
{
  int highest = MAX (grid->first_column + grid->width, grid->first_row + grid->height) - 1;

  if (highest > 999)
    return 4;
  return highest > 99 ? 3 : 2;
}

HexName
grid_name (const Grid *grid, HexId hex)
{
  Cell cell = grid_cell (grid, hex);
  int digits = name_digits (grid);
  HexName name;

  g_snprintf (name.text, sizeof name.text, "%0*d%0*d", digits, grid->first_column + cell.x, digits,
              grid->first_row + cell.y);
  return name;
}

HexId
grid_parse (const Grid *grid, const char *name)
{
  int digits = name_digits (grid);
  int numbers[2] = { 0, 0 };

  if (strlen (name) != 2 * (size_t) digits)
    return HEX_NONE;
  for (int i = 0; i < 2 * digits; i++)
    {
      if (!g_ascii_isdigit (name[i]))
        return HEX_NONE;
      numbers[i / digits] = numbers[i / digits] * 10 + g_ascii_digit_value (name[i]);
    }

  Cell cell = { numbers[0] - grid->first_column, numbers[1] - grid->first_row };
  return cell.x < 0 || cell.x >= grid->width ? HEX_NONE : grid_hex (grid, cell);
}

const char *const *
grid_direction_words (const Grid *grid)
{
  static const char *const words[][N_DIRECTIONS + 1] = {
    [GRID_COLUMNS] = { "north", "north-east", "south-east", "south", "south-west", "north-west" },
    [GRID_ROWS] = { "north-east", "east", "south-east", "south-west", "west", "north-west" },
  };

  return words[grid->orientation];
}
