#pragma once

/* Points HOME and the XDG variables of this process and its children at a new folder, which it
 * returns, and which goes when the process exits. Call it first in main().
 *
 * G_TEST_OPTION_ISOLATE_DIRS does not reach children, and leaks under LeakSanitizer. */
const char *private_home_make (void);
