/* A rulebook on paper, in two columns. */
#include "render/page.h"
#include "render/rulebook.h"

#define GUTTER 28.0
#define COLUMN_WIDTH ((BODY_WIDTH - GUTTER) / 2)
#define BOTTOM (PAGE_HEIGHT - MARGIN)
#define TEXT_SIZE 8.5
#define CELL_SIZE 7.5
#define LEADING 1.35
#define ICON_SIZE 24.0
#define ICON_ROOM (ICON_SIZE + 8)
#define PAD 3.0

typedef struct
{
  Rulebook book;
  cairo_t *cr;
  const Scenario *scenario;
  const char *caption;
  int column;
  double y;
  GStrv headings; /* of the last table, until its first row is printed with them */
} Printing;

static double
left_of (const Printing *self)
{
  return MARGIN + self->column * (COLUMN_WIDTH + GUTTER);
}

static void
make_room (Printing *self, double height)
{
  if (self->y + height <= BOTTOM || self->y == TOP)
    return;
  self->y = TOP;
  self->column = 1 - self->column;
  if (self->column == 1)
    return;
  cairo_show_page (self->cr);
  print_heading (self->cr, self->scenario, self->caption);
}

static void
print_left (const Printing *self, const char *text, Point corner, const TextStyle *style)
{
  double width = paint_text_width (text, style);

  print_line (self->cr, text, (Point){ corner.x + width / 2, corner.y + style->size * LEADING / 2 },
              style->face, style->size, style->max_width);
}

static void
print_wrapped (Printing *self, const char *text, Typeface face, double size, double indent)
{
  const TextStyle style = { .face = face, .size = size, .max_width = COLUMN_WIDTH - indent };
  g_auto (GStrv) lines = paint_wrap_text (text, &style);

  for (int i = 0; lines[i] != NULL; i++)
    {
      make_room (self, size * LEADING);
      print_left (self, g_strchomp (lines[i]), (Point){ left_of (self) + indent, self->y }, &style);
      self->y += size * LEADING;
    }
}

/* It stays with the first lines that follow it. */
static void
add_heading (Rulebook *book, const char *text)
{
  Printing *self = (Printing *) book;

  make_room (self, 70);
  self->y += self->y > TOP ? 9 : 0;
  print_wrapped (self, text, FACE_BOLD, 11, 0);
}

static void
add_paragraph (Rulebook *book, const char *text)
{
  Printing *self = (Printing *) book;

  self->y += 4;
  print_wrapped (self, text, FACE_PLAIN, TEXT_SIZE, 0);
}

static void
add_note (Rulebook *book, const char *title, const char *text)
{
  Printing *self = (Printing *) book;

  self->y += 5;
  make_room (self, 3 * TEXT_SIZE * LEADING);
  print_wrapped (self, title, FACE_BOLD, CELL_SIZE, 14);
  print_wrapped (self, text, FACE_PLAIN, CELL_SIZE, 14);
}

static void
add_table (Rulebook *book, const char *const *headings)
{
  Printing *self = (Printing *) book;

  g_strfreev (self->headings);
  self->headings = g_strdupv ((char **) headings);
}

/* Prints @cells if @prints, and returns their height either way. */
static double
lay_cells (const Printing *self,
           const char *const *cells,
           Typeface face,
           double indent,
           gboolean prints)
{
  guint count = g_strv_length ((char **) cells);
  double width = (COLUMN_WIDTH - indent) / MAX (count, 1);
  const TextStyle style = { .face = face, .size = CELL_SIZE, .max_width = width - 2 * PAD };
  guint most = 1;

  for (guint i = 0; i < count; i++)
    {
      g_auto (GStrv) lines = paint_wrap_text (cells[i], &style);

      most = MAX (most, g_strv_length (lines));
      for (int line = 0; prints && lines[line] != NULL; line++)
        print_left (self, g_strchomp (lines[line]),
                    (Point){ left_of (self) + indent + i * width,
                             self->y + PAD + line * CELL_SIZE * LEADING },
                    &style);
    }
  return most * CELL_SIZE * LEADING + 2 * PAD;
}

static void
print_icon (const Printing *self, RowIcon icon)
{
  cairo_save (self->cr);
  cairo_translate (self->cr, left_of (self), self->y + PAD);
  if (icon.counter != NULL)
    {
      cairo_scale (self->cr, ICON_SIZE / COUNTER_SIZE, ICON_SIZE / COUNTER_SIZE);
      cairo_translate (self->cr, COUNTER_SIZE / 2, COUNTER_SIZE / 2);
      counter_draw_flat (self->cr, icon.counter);
    }
  else if (icon.draw != NULL)
    icon.draw (self->cr, icon.look, ICON_SIZE, ICON_SIZE);
  cairo_restore (self->cr);
}

static void
rule_off (Printing *self, double height)
{
  self->y += height;
  cairo_new_path (self->cr);
  paint_line_path (self->cr, (Point){ left_of (self), self->y },
                   (Point){ left_of (self) + COLUMN_WIDTH, self->y });
  paint_stroke (self->cr, INK, 0.35, 0.4);
  cairo_new_path (self->cr);
}

static void
add_row (Rulebook *book, RowIcon icon, const char *const *cells)
{
  Printing *self = (Printing *) book;
  g_auto (GStrv) headings = g_steal_pointer (&self->headings);
  double indent = icon.counter != NULL || icon.draw != NULL ? ICON_ROOM : 0;
  double height = fmax (lay_cells (self, cells, FACE_PLAIN, indent, FALSE),
                        indent > 0 ? ICON_SIZE + 2 * PAD : 0);

  make_room (self, height + (headings != NULL ? 30 : 0));
  if (headings != NULL)
    rule_off (self, lay_cells (self, (const char *const *) headings, FACE_BOLD, indent, TRUE));
  print_icon (self, icon);
  lay_cells (self, cells, FACE_PLAIN, indent, TRUE);
  rule_off (self, height);
}

void
rulebook_print (cairo_t *cr,
                const Scenario *scenario,
                const char *caption,
                void (*write) (Rulebook *book, const Scenario *scenario))
{
  Printing printing = { .book = { add_heading, add_paragraph, add_note, add_table, add_row },
                        .cr = cr,
                        .scenario = scenario,
                        .caption = caption,
                        .y = TOP };

  print_heading (cr, scenario, caption);
  write (&printing.book, scenario);
  g_strfreev (printing.headings);
  cairo_show_page (cr);
}
