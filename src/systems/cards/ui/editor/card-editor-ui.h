#pragma once

#include "widgets/editor/editor-ui.h"

extern const EditorUi card_editor_ui;
