#include "widgets/game/summary.h"

#include <adwaita.h>

#include "widgets/labels.h"

GtkWidget *
summary_new (const char *ending, const char *chart_title, const ChartPlan *chart, GtkBox **sides)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/hexfront/Hexfront/summary.ui");

  label_show (GTK_LABEL (gtk_builder_get_object (builder, "ending")), ending);
  label_show (GTK_LABEL (gtk_builder_get_object (builder, "chart_title")), chart_title);
  gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "chart_card")),
                          chart != NULL);
  if (chart != NULL)
    adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, "chart")), chart_new (chart));
  *sides = GTK_BOX (gtk_builder_get_object (builder, "sides"));
  return builder_take_widget (builder, "figures");
}
