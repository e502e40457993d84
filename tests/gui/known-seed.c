/* With the linker's --wrap=secret_seed, makes games with guests the same each time. */
#include <glib.h>

guint64 __wrap_secret_seed (void);

guint64
__wrap_secret_seed (void)
{
  return 7;
}
