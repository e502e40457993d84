#include "systems/cards/render/courses.h"

#define ARMS 3
/* How far from its corner a course and its banks can show. */
#define COURSE_REACH 85.0

/* One of the three hexsides that meet at a corner. */
typedef struct
{
  EdgeLook look;
  Gate gate;
  int fall;     /* as for a course that starts here */
  Point beyond; /* the centre of the hex that it points at */
  gboolean meets_water;
  gboolean meets_rim;
} Arm;

double
course_usual_width (EdgeLook look)
{
  static const double widths[N_EDGE_LOOKS] = {
    [EDGE_RIVER] = 20, [EDGE_STREAM] = 6.5, [EDGE_WALL] = 8,
    [EDGE_HEDGE] = 14, [EDGE_CLIFF] = 20,   [EDGE_TRENCH] = 15,
  };

  return widths[look];
}

double
course_width (const Course *course, double share)
{
  return course->widths[0] +
         (course->widths[1] - course->widths[0]) * share * share * (3 - 2 * share);
}

/* The corners at both ends must agree, so the wandering comes from the place alone. */
Gate
course_gate (EdgeLook look, Point middle, Point corner)
{
  static const double wandering[N_EDGE_LOOKS] = {
    [EDGE_RIVER] = 1,   [EDGE_STREAM] = 1.3, [EDGE_WALL] = 0.12,
    [EDGE_HEDGE] = 0.3, [EDGE_CLIFF] = 0.4,  [EDGE_TRENCH] = 0.2,
  };
  Point heading = point_towards (middle, corner);
  Point stray = { 5 * noise_at (middle, 45, 70), 5 * noise_at (middle, 45, 71) };
  double turn = 0.34 * noise_at (middle, 45, 72);

  return (Gate){ point_add (middle, point_scale (stray, wandering[look])),
                 point_polar (1, atan2 (heading.y, heading.x) + turn * wandering[look]) };
}

/* Between hexes of one level, a hill is above open ground, and that above water. */
static int
height_rank (const Land *land, Cell cell)
{
  LookSet looks = land_looks (land, cell);

  return 4 * looks_level (looks) + ((looks & HIGH_LOOKS) != 0) +
         ((looks & LOOKS (LOOK_MOUNTAIN)) != 0) - ((looks & LOOKS (LOOK_WATER)) != 0);
}

/* The hexside between the first two of @cells, which lie round the corner at @corner. */
static Arm
make_arm (const Land *land, EdgeLook look, const Cell *cells, Point corner)
{
  Point first = layout_cell_centre (land->grid, cells[0]);
  Point middle = point_mix (first, layout_cell_centre (land->grid, cells[1]), 0.5);
  Point left = point_beside (middle, point_towards (middle, corner), HEX_SPACING / 2);
  int rise = height_rank (land, cells[1]) - height_rank (land, cells[0]);

  return (Arm){ .look = look,
                .gate = course_gate (look, middle, corner),
                .fall = CLAMP (rise, -1, 1) * (point_distance (left, first) < 1 ? 1 : -1),
                .beyond = layout_cell_centre (land->grid, cells[2]),
                .meets_water = (land_looks (land, cells[2]) & LOOKS (LOOK_WATER)) != 0,
                .meets_rim = land_hex (land, cells[2]) == HEX_NONE };
}

/* Rivers and streams join each other, and the rest only their like. */
static gboolean
arms_join (const Arm *a, const Arm *b)
{
  return a->look == b->look || (edge_look_is_water (a->look) && edge_look_is_water (b->look));
}

static Course
course_through (const Arm *from, const Arm *to)
{
  /* The longer, the tighter it turns the corner. */
  static const double pulls[N_EDGE_LOOKS] = {
    [EDGE_RIVER] = 21, [EDGE_STREAM] = 24, [EDGE_WALL] = 34,
    [EDGE_HEDGE] = 27, [EDGE_CLIFF] = 27,  [EDGE_TRENCH] = 27,
  };
  double pull = pulls[from->look] / 2 + pulls[to->look] / 2;

  return (Course){ curve_between (from->gate, to->gate, pull),
                   from->look,
                   { course_usual_width (from->look), course_usual_width (to->look) },
                   { from->fall, -to->fall },
                   FALSE };
}

static Course
course_to (const Arm *from, Point end, double widening)
{
  double width = course_usual_width (from->look);

  return (Course){ curve_ending (from->gate, end),
                   from->look,
                   { width, edge_look_is_water (from->look) ? width * widening : width },
                   { from->fall, from->fall },
                   TRUE };
}

/* One that nothing joins opens into a lake, runs off the map, or dwindles. */
static Course
course_alone (const Arm *arm, Point corner)
{
  if (arm->meets_rim)
    return course_to (arm, point_mix (corner, arm->beyond, 0.4), 1);
  if (arm->meets_water && edge_look_is_water (arm->look))
    return course_to (arm, point_mix (corner, arm->beyond, 0.55), 2.3);
  return course_to (arm, corner, 0.4);
}

/* Of three that join, the one that runs into the other two. */
static int
find_tributary (const Arm *arms)
{
  double weights[ARMS];
  int least = 0;

  for (int i = 0; i < ARMS; i++)
    {
      weights[i] = course_usual_width (arms[i].look) + noise_at (arms[i].gate.point, 45, 73);
      if (weights[i] < weights[least])
        least = i;
    }
  return least;
}

static int
join_arms (const Arm *arms, int n_arms, Point corner, Course *courses)
{
  int count = 0;

  if (n_arms == ARMS && arms_join (&arms[0], &arms[1]) && arms_join (&arms[0], &arms[2]))
    {
      int least = find_tributary (arms);

      courses[0] = course_through (&arms[(least + 1) % ARMS], &arms[(least + 2) % ARMS]);
      courses[1] = course_to (&arms[least], curve_point (&courses[0].curve, 0.5), 1);
      return 2;
    }
  for (int i = 0; i < n_arms; i++)
    {
      int partner = -1;

      for (int other = 0; other < n_arms; other++)
        if (other != i && arms_join (&arms[i], &arms[other]))
          partner = other;
      if (partner < 0)
        courses[count++] = course_alone (&arms[i], corner);
      else if (partner > i)
        courses[count++] = course_through (&arms[i], &arms[partner]);
    }
  return count;
}

/* Fills @courses, which has room for ARMS, and returns how many. */
static int
courses_at_corner (const Land *land, Cell cell, int corner, Course *courses)
{
  const Grid *grid = land->grid;
  Direction before = (corner + N_DIRECTIONS - 1) % N_DIRECTIONS;
  Cell second = grid_step (grid, cell, before);
  const Cell round[] = { cell, second, grid_step (grid, cell, corner), cell, second };
  Point at = point_add (layout_cell_centre (grid, cell), layout_corner (grid, corner));
  Arm arms[ARMS];
  int n_arms = 0;

  for (int i = 0; i < ARMS; i++)
    {
      int side = land_features (land, round[i])->sides[(before + 2 * i) % N_DIRECTIONS];

      if (side != 0)
        arms[n_arms++] = make_arm (land, LOOK_OF_SIDE (side), &round[i], at);
    }
  return join_arms (arms, n_arms, at, courses);
}

GArray *
courses_on_sheet (const Sheet *sheet)
{
  const Grid *grid = sheet->land->grid;
  GArray *courses = g_array_new (FALSE, FALSE, sizeof (Course));
  Span span = span_of_hexes (grid, &sheet->area, COURSE_REACH);

  /* Every corner is one of the first two of some cell, which may lie off the map. */
  span = (Span){ { span.first.x - 1, span.first.y - 1 }, { span.last.x + 1, span.last.y + 1 } };
  SPAN_FOREACH (cell, span)
    for (int corner = 0; corner < 2; corner++)
      {
        Point at = point_add (layout_cell_centre (grid, cell), layout_corner (grid, corner));
        Course found[ARMS];

        if (sheet_reaches (sheet, at, COURSE_REACH))
          g_array_append_vals (courses, found,
                               courses_at_corner (sheet->land, cell, corner, found));
      }
  return courses;
}

gboolean
courses_touch_hex (const Land *land, Cell cell)
{
  Course courses[ARMS];

  for (int corner = 0; corner < N_DIRECTIONS; corner++)
    if (courses_at_corner (land, cell, corner, courses) > 0)
      return TRUE;
  return FALSE;
}

gboolean
courses_are_near (const Land *land, Point point, double distance)
{
  Cell cell = layout_pick (land->grid, point);
  Point centre = layout_cell_centre (land->grid, cell);

  /* None comes this far into a hex, but for a river's mouth in a lake. */
  if (point_distance (point, centre) < 34 - distance)
    return FALSE;
  for (int corner = 0; corner < N_DIRECTIONS; corner++)
    {
      Point at = point_add (centre, layout_corner (land->grid, corner));
      Course courses[ARMS];
      int count = point_distance (point, at) < 38 + distance
                      ? courses_at_corner (land, cell, corner, courses)
                      : 0;

      for (int i = 0; i < count; i++)
        if (curve_distance (&courses[i].curve, point) <
            distance + course_width (&courses[i], 0.5) / 2)
          return TRUE;
    }
  return FALSE;
}
