/* A frame as the attributes and children of an element. Its scenario is not among them. */
#pragma once

#include "link/frame.h"

/* @before is as for view_write_since(). */
void frame_write (const Frame *frame, const View *before, XmlWriter *writer);
/* NULL if it reported a problem. @scenario and @model are as for view_read(). */
Frame *frame_read (const Scenario *scenario, const View *model, xmlNode *element);
