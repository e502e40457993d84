#pragma once

#include "render/renderer.h"

extern const Renderer conquest_renderer;
