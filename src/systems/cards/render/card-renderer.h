#pragma once

#include "render/renderer.h"

extern const Renderer card_renderer;
