/* The rule systems of the window. */
#include "systems/cards/edit/card-system.h"
#include "systems/cards/render/card-renderer.h"
#include "systems/cards/ui/card-game-ui.h"
#include "systems/cards/ui/editor/card-editor-ui.h"
#include "systems/cards/ui/skirmish-generator.h"
#include "systems/conquest/edit/conquest-system.h"
#include "systems/conquest/render/conquest-renderer.h"
#include "systems/conquest/ui/conquest-game-ui.h"
#include "systems/conquest/ui/editor/conquest-editor-ui.h"
#include "systems/conquest/ui/world-generator.h"
#include "systems/list.h"

const Renderer *const renderers[] = {
  [RULES_CARDS] = &card_renderer,
  [RULES_CONQUEST] = &conquest_renderer,
};

const GameUi *const game_uis[] = {
  [RULES_CARDS] = &card_game_ui,
  [RULES_CONQUEST] = &conquest_game_ui,
};

const Generator *const generators[] = {
  [RULES_CARDS] = &skirmish_generator,
  [RULES_CONQUEST] = &world_generator,
};

const EditSystem *const edit_systems[] = {
  [RULES_CARDS] = &card_edit_system,
  [RULES_CONQUEST] = &conquest_edit_system,
};

const EditorUi *const editor_uis[] = {
  [RULES_CARDS] = &card_editor_ui,
  [RULES_CONQUEST] = &conquest_editor_ui,
};
