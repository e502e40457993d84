/* A notice as one <notice> element. */
#pragma once

#include "core/scenario/xml-reader.h"
#include "core/scenario/xml-writer.h"
#include "link/notice.h"

/* For the kinds up to NOTICE_FAREWELL. */
void notice_write (const Notice *notice, XmlWriter *writer);
/* Either way the caller clears @notice. FALSE if it reported a problem. */
gboolean notice_read (Notice *notice, int n_sides, xmlNode *element);
