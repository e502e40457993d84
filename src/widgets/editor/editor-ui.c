#include "widgets/editor/editor-ui.h"
#include "systems/list.h"

/* The one place that knows which rule system has which EditorUi. */
static const EditorUi *const editor_uis[] = {
  [RULES_CARDS] = &card_editor_ui,
  [RULES_CONQUEST] = &conquest_editor_ui,
};

const EditorUi *
editor_ui_of (HfToolbox *toolbox)
{
  return editor_uis[hf_toolbox_get_scenario (toolbox)->rules];
}

void
editor_ui_prepare_all (GtkWidgetClass *window_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (editor_uis); i++)
    editor_uis[i]->prepare (window_class);
}
