/* What an undo step costs in a large world. */
#include <malloc.h>
#include <time.h>

#include "desk.h"
#include "systems/conquest/edit/conquest-tools.h"
#include "systems/conquest/edit/edit-world.h"
#include "systems/conquest/edit/word-table.h"

#define STEPS 200

static void
paint_step (HfToolbox *desk, int step)
{
  hf_toolbox_select (desk, SUBJECT_TERRAIN, step % 2);
  hf_toolbox_set_tool (desk, TOOL_BRUSH);
  hf_toolbox_press (desk, (Cell){ step, 60 }, FALSE);
  hf_toolbox_release (desk);
}

static void
unit_step (HfToolbox *desk, int step)
{
  hf_toolbox_set_tool (desk, TOOL_PLACEMENT);
  hf_toolbox_press (desk, (Cell){ step, 100 }, FALSE);
  hf_toolbox_release (desk);
}

static void
name_step (HfToolbox *desk, int step)
{
  hf_toolbox_set_text (desk, field_find ("placement-name"), step, "Ur", "");
}

static void
delete_step (HfToolbox *desk, int step)
{
  hf_toolbox_select (desk, SUBJECT_PLACEMENT, 7 * step);
  hf_toolbox_remove (desk, SUBJECT_PLACEMENT);
}

static void
word_step (HfToolbox *desk, int step)
{
  WordTable table =
      word_table_for (word_find ("hit"), scenario_world (hf_toolbox_get_scenario (desk))->period);
  Cell cell = { step % table.columns, step / table.columns };

  word_table_fill (&table, desk, cell, cell, "99");
}

static long
kilobytes_in_use (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (long) (heap.uordblks + heap.hblkhd) / 1024;
}

int
main (void)
{
  static const struct
  {
    const char *name;
    void (*run) (HfToolbox *desk, int step);
  } kinds[] = { { "painting", paint_step },
                { "adding a unit", unit_step },
                { "naming a unit", name_step },
                { "deleting a unit", delete_step },
                { "a cell of the period", word_step } };
  g_autoptr (HfToolbox) desk = desk_world (360, 122, 0);
  Scenario *world = hf_document_begin (hf_toolbox_get_document (desk));

  while (scenario_world (world)->period->counts[AXIS_UNIT] < 34)
    edit_add_type (world, AXIS_UNIT);
  for (int i = 0; i < 5000; i++)
    edit_add_placement (world, i % 10, i % 2, 360 + 5 * i);
  hf_toolbox_replace_world (desk, world, "");
  for (gsize kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    {
      long memory = kilobytes_in_use ();
      clock_t start = clock ();

      for (int step = 0; step < STEPS; step++)
        kinds[kind].run (desk, step);
      g_print ("360 x 122, 5000 units, 34 types, %s: %.2f ms and %ld KB a step\n", kinds[kind].name,
               1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC / STEPS,
               (kilobytes_in_use () - memory) / STEPS);
    }
  return 0;
}
