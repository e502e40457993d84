#pragma once

#include "widgets/editor/editor-ui.h"

extern const EditorUi conquest_editor_ui;
