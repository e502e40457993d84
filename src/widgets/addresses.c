#include "widgets/addresses.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

/* GIO does not count the ranges that VPNs use: 100.64.0.0/10 and fc00::/7. */
static gboolean
is_private (GInetAddress *address)
{
  const guint8 *bytes = g_inet_address_to_bytes (address);

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV6)
    return (bytes[0] & 0xfe) == 0xfc;
  return g_inet_address_get_is_site_local (address) || (bytes[0] == 100 && (bytes[1] & 0xc0) == 64);
}

static void
add_address (GArray *addresses, const struct ifaddrs *entry)
{
  int family = entry->ifa_addr != NULL ? entry->ifa_addr->sa_family : AF_UNSPEC;

  if ((family != AF_INET && family != AF_INET6) || !(entry->ifa_flags & IFF_RUNNING))
    return;

  g_autoptr (GSocketAddress) place = g_socket_address_new_from_native (
      entry->ifa_addr,
      family == AF_INET ? sizeof (struct sockaddr_in) : sizeof (struct sockaddr_in6));
  GInetAddress *address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (place));
  g_autofree char *text = g_inet_address_to_string (address);
  OwnAddress own = { .reach = is_private (address) ? REACH_NETWORK : REACH_WORLD };

  g_strlcpy (own.address.host, text, sizeof own.address.host);
  g_strlcpy (own.interface, entry->ifa_name, sizeof own.interface);
  if (!g_inet_address_get_is_loopback (address) && !g_inet_address_get_is_link_local (address))
    g_array_append_val (addresses, own);
}

static int
rank (const OwnAddress *own)
{
  return 2 * (strchr (own->address.host, ':') != NULL) + (own->reach == REACH_WORLD);
}

static int
compare (const OwnAddress *a, const OwnAddress *b)
{
  return rank (a) - rank (b);
}

GArray *
addresses_list (void)
{
  static const OwnAddress loopback = { { "127.0.0.1", 0 }, REACH_MACHINE, "" };
  GArray *addresses = g_array_new (FALSE, FALSE, sizeof (OwnAddress));
  struct ifaddrs *first = NULL;

  if (getifaddrs (&first) == 0)
    {
      for (const struct ifaddrs *entry = first; entry != NULL; entry = entry->ifa_next)
        add_address (addresses, entry);
      freeifaddrs (first);
    }
  g_array_sort (addresses, (GCompareFunc) compare);
  return g_array_append_val (addresses, loopback);
}
