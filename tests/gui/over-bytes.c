/* With the linker's --wrap=host_connect, makes every game of the window go through a byte link. */
#include "host/byte-link.h"
#include "host/host.h"

Link *__real_host_connect (Host *host, SideMask seats);
Link *__wrap_host_connect (Host *host, SideMask seats);

static int n_links;

Link *
__wrap_host_connect (Host *host, SideMask seats)
{
  n_links++;
  return byte_link_new (__real_host_connect (host, seats));
}

/* If the wrapping had failed, these tests would only repeat the others. */
__attribute__ ((destructor)) static void
check_use (void)
{
  g_assert_cmpint (n_links, >, 0);
}
