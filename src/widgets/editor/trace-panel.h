/* The controls for a picture to trace, which also draws it and remembers it for the document's
 * file. */
#pragma once

#include <adwaita.h>

#define HF_TYPE_TRACE_PANEL (hf_trace_panel_get_type ())
G_DECLARE_FINAL_TYPE (HfTracePanel, hf_trace_panel, HF, TRACE_PANEL, AdwBin)
