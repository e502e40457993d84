#include "render/paint.h"

#include <pango/pangocairo.h>

/* Text is laid out at this size and then scaled, so that its shape is the same at every zoom. */
#define LAYOUT_SIZE 64.0
#define CAPITAL_HEIGHT (0.71 * LAYOUT_SIZE)
/* Text that is too wide is squeezed this far, and then made smaller. */
#define NARROWEST 0.72

static double
channel (guint32 color, int shift)
{
  return ((color >> shift) & 0xff) / 255.0;
}

void
paint_color (cairo_t *cr, guint32 color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, 16), channel (color, 8), channel (color, 0), alpha);
}

guint32
paint_mix (guint32 from, guint32 to, double share)
{
  guint32 mixed = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    mixed |=
        (guint32) lround (255 * (channel (from, shift) * (1 - share) + channel (to, shift) * share))
        << shift;
  return mixed;
}

guint32
paint_ink_on (guint32 background)
{
  double luminance = 0.2126 * pow (channel (background, 16), 2.2) +
                     0.7152 * pow (channel (background, 8), 2.2) +
                     0.0722 * pow (channel (background, 0), 2.2);

  return luminance > 0.2 ? 0x16180f : 0xfbf9f1;
}

void
paint_rounded_path (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
paint_circle_path (cairo_t *cr, Point centre, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
paint_line_path (cairo_t *cr, Point from, Point to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

void
paint_polygon_path (cairo_t *cr, const Point *corners, int n_corners)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_corners; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
}

void
paint_fill (cairo_t *cr, guint32 color, double alpha)
{
  paint_color (cr, color, alpha);
  cairo_fill_preserve (cr);
}

void
paint_stroke (cairo_t *cr, guint32 color, double alpha, double width)
{
  paint_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

/* Pango's objects belong to one thread, so each thread has its own context. */
static PangoContext *
text_context (void)
{
  static GPrivate key = G_PRIVATE_INIT (g_object_unref);
  PangoContext *context = g_private_get (&key);

  if (context != NULL)
    return context;

  cairo_font_options_t *options = cairo_font_options_create ();
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);
  g_private_set (&key, context);
  return context;
}

static PangoLayout *
lay_out (const char *text, Typeface face)
{
  static const char *const fonts[] = {
    [FACE_BOLD] = "Cantarell,Sans Bold",
    [FACE_PLAIN] = "Cantarell,Sans",
    [FACE_PLACE_NAME] = "Serif Bold Italic",
  };
  PangoLayout *layout = pango_layout_new (text_context ());
  PangoFontDescription *font = pango_font_description_from_string (fonts[face]);

  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

static double
layout_width (PangoLayout *layout)
{
  int width;

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

/* In place of the outlines, so that the text can be searched and copied. */
static void
show_glyphs (cairo_t *cr, PangoLayout *layout, const cairo_matrix_t *matrix)
{
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_set_matrix (cr, matrix);
  cairo_move_to (cr, -layout_width (layout) / 2, CAPITAL_HEIGHT / 2);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_restore (cr);
  cairo_new_path (cr);
}

void
paint_styled_text (cairo_t *cr, const char *text, Point centre, const TextStyle *style)
{
  g_autoptr (PangoLayout) layout = lay_out (text, style->face);
  double width = layout_width (layout);
  double scale = style->size / LAYOUT_SIZE;

  if (width <= 0 || scale <= 0 || style->max_width <= 0)
    return;

  /* Outlines, unlike cairo's glyphs, are not snapped to whole pixels. */
  double across = fmin (scale, style->max_width / width);
  cairo_new_path (cr);
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, across, fmin (scale, across / NARROWEST));
  cairo_move_to (cr, -width / 2, CAPITAL_HEIGHT / 2);

  cairo_matrix_t letters;

  cairo_get_matrix (cr, &letters);
  pango_cairo_layout_line_path (cr, pango_layout_get_line_readonly (layout, 0));
  cairo_restore (cr);

  if (style->halo_width > 0)
    {
      cairo_save (cr);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      paint_stroke (cr, style->halo, 0.88, 2 * style->halo_width);
      cairo_restore (cr);
    }
  if (cairo_surface_get_type (cairo_get_group_target (cr)) == CAIRO_SURFACE_TYPE_PDF)
    show_glyphs (cr, layout, &letters);
  else
    cairo_fill (cr);
}

double
paint_text_width (const char *text, const TextStyle *style)
{
  g_autoptr (PangoLayout) layout = lay_out (text, style->face);

  return fmin (style->max_width, layout_width (layout) * style->size / LAYOUT_SIZE);
}

GStrv
paint_wrap_text (const char *text, const TextStyle *style)
{
  g_autoptr (PangoLayout) layout = lay_out (text, style->face);
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  pango_layout_set_single_paragraph_mode (layout, FALSE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout,
                          pango_units_from_double (style->max_width * LAYOUT_SIZE / style->size));
  for (const GSList *item = pango_layout_get_lines_readonly (layout); item != NULL;
       item = item->next)
    {
      const PangoLayoutLine *line = item->data;
      g_autofree char *part =
          g_strndup (pango_layout_get_text (layout) + line->start_index, line->length);

      g_strv_builder_add (lines, part);
    }
  return g_strv_builder_end (lines);
}

void
paint_text (cairo_t *cr, const char *text, Point centre, double size, double max_width)
{
  paint_styled_text (cr, text, centre, &(TextStyle){ .size = size, .max_width = max_width });
}

void
paint_tag_within (cairo_t *cr,
                  const char *text,
                  Point centre,
                  double size,
                  double max_width,
                  guint32 color)
{
  g_autoptr (PangoLayout) layout = lay_out (text, FACE_BOLD);
  double height = size * 1.45;
  double width =
      fmax (height, fmin (max_width, layout_width (layout) * size / LAYOUT_SIZE + size * 0.9));

  cairo_save (cr);
  cairo_new_path (cr);
  paint_rounded_path (cr, centre.x - width / 2, centre.y - height / 2, width, height, height / 2);
  paint_stroke (cr, paint_ink_on (color), 0.75, size / 7);
  paint_fill (cr, color, 1);
  paint_color (cr, paint_ink_on (color), 1);
  paint_text (cr, text, centre, size, width - size * 0.4);
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
paint_tag (cairo_t *cr, const char *text, Point centre, double size, guint32 color)
{
  paint_tag_within (cr, text, centre, size, INFINITY, color);
}

double
paint_device_scale (cairo_t *cr)
{
  Point unit = { 1, 0 };
  Point surface;

  cairo_user_to_device_distance (cr, &unit.x, &unit.y);
  cairo_surface_get_device_scale (cairo_get_group_target (cr), &surface.x, &surface.y);
  return hypot (unit.x, unit.y) * surface.x;
}

static const cairo_user_data_key_t density_key;

void
paint_set_density (cairo_t *cr, double density)
{
  cairo_set_user_data (cr, &density_key, g_memdup2 (&density, sizeof density), g_free);
}

double
paint_zoom (cairo_t *cr)
{
  const double *density = cairo_get_user_data (cr, &density_key);
  Point unit = { 1, 0 };

  cairo_user_to_device_distance (cr, &unit.x, &unit.y);
  return hypot (unit.x, unit.y) / (density != NULL ? *density : 1);
}
