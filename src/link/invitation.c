#include "config.h"

#include "link/invitation.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define PREFIX INVITATION_SCHEME "://"
#define HEXADECIMAL "0123456789abcdef"

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, message);
  return FALSE;
}

/* In ASCII, so that a name which is shown cannot pass for another. */
static char *
plain_host (const char *host)
{
  g_autofree char *ascii = g_hostname_to_ascii (host);

  if (g_hostname_is_ip_address (host) && strchr (host, '%') == NULL)
    return g_ascii_strdown (host, -1);
  if (ascii == NULL || !g_regex_match_simple ("^[a-z0-9_][a-z0-9_.-]*$", ascii, 0, 0))
    return NULL;
  return g_steal_pointer (&ascii);
}

gboolean
address_parse (Address *address, const char *text, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_utf8_make_valid (text, -1));
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (stripped, 0, NULL);
  GNetworkAddress *network = G_NETWORK_ADDRESS (parsed);
  g_autofree char *host =
      parsed != NULL ? plain_host (g_network_address_get_hostname (network)) : NULL;

  if (host == NULL || strlen (host) >= sizeof address->host)
    {
      g_set_error (
          error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
          _ ("“%s” is not an address such as example.org:7400, 192.0.2.1:7400 or [2001:db8::1]:7400."),
          stripped);
      return FALSE;
    }
  *address = (Address){ .port = g_network_address_get_port (network) };
  g_strlcpy (address->host, host, sizeof address->host);
  return TRUE;
}

char *
address_format (const Address *address)
{
  if (address->port == 0)
    return g_strdup (address->host);
  return g_strdup_printf (strchr (address->host, ':') != NULL ? "[%s]:%u" : "%s:%u", address->host,
                          address->port);
}

gboolean
address_equal (const Address *a, const Address *b)
{
  return g_str_equal (a->host, b->host) && a->port == b->port;
}

gboolean
address_is_wildcard (const Address *address)
{
  g_autoptr (GInetAddress) numbers = g_inet_address_new_from_string (address->host);

  return numbers != NULL && g_inet_address_get_is_any (numbers);
}

/* @size includes the end of the string. */
static gboolean
parse_hexadecimal (char *digits, gsize size, const char *text)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);

  g_strlcpy (digits, lower, size);
  return strlen (lower) == size - 1 && strspn (lower, HEXADECIMAL) == size - 1;
}

gboolean
token_parse (Token *token, const char *text)
{
  return parse_hexadecimal (token->text, sizeof token->text, text);
}

gboolean
token_equal (const Token *a, const Token *b)
{
  volatile guint difference = a->text[0] == '\0';

  for (gsize i = 0; i < sizeof a->text; i++)
    difference |= (guint8) (a->text[i] ^ b->text[i]);
  return difference == 0;
}

Fingerprint
fingerprint_of (GTlsCertificate *certificate)
{
  g_autoptr (GByteArray) der = NULL;
  Fingerprint fingerprint;

  g_object_get (certificate, "certificate", &der, NULL);

  g_autofree char *sum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, der->data, der->len);

  g_strlcpy (fingerprint.text, sum, sizeof fingerprint.text);
  return fingerprint;
}

/* Mail programs break long lines and quote them with ">", and others put in marks that do not show.
 */
static char *
close_up (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *closed = g_string_new (NULL);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    {
      gunichar character = g_utf8_get_char (c);

      if (*c != '>' && !g_unichar_isspace (character) &&
          g_unichar_type (character) != G_UNICODE_FORMAT)
        g_string_append_unichar (closed, g_unichar_tolower (character));
    }
  return g_string_free (closed, FALSE);
}

/* @link starts after the scheme. A browser may have escaped the brackets of its address. */
static gboolean
parse_link (Invitation *invitation, const char *link, GError **error)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("^([^/]+)/([0-9a-f]{32})/?\\?key=([0-9a-f]{64})", link, 0, 0);
  g_autofree char *address =
      g_strv_length (parts) >= 4 ? g_uri_unescape_string (parts[1], NULL) : NULL;

  if (address == NULL)
    return fail (error, _ ("This invitation is not whole. Copy all of it."));
  *invitation = (Invitation){ 0 };
  token_parse (&invitation->token, parts[2]);
  parse_hexadecimal (invitation->key.text, sizeof invitation->key.text, parts[3]);
  return address_parse (&invitation->address, address, error) &&
         (invitation->address.port != 0 || fail (error, _ ("This invitation has no port.")));
}

static gboolean
is_repeated (const Invitation *invitation, const char *link)
{
  Invitation other;

  return parse_link (&other, link, NULL) && address_equal (&other.address, &invitation->address) &&
         token_equal (&other.token, &invitation->token) &&
         g_str_equal (other.key.text, invitation->key.text);
}

/* A link that is copied as plain text often comes twice: as its words, and as its target. */
gboolean
invitation_parse (Invitation *invitation, const char *text, GError **error)
{
  g_autofree char *closed = close_up (text);
  g_auto (GStrv) links = g_strsplit (closed, PREFIX, -1);

  if (g_strv_length (links) < 2)
    return fail (error, _ ("An invitation starts with “hexfront://”."));
  if (!parse_link (invitation, links[1], error))
    return FALSE;
  for (int i = 2; links[i] != NULL; i++)
    if (!is_repeated (invitation, links[i]))
      return fail (error, _ ("This is more than one invitation."));
  return TRUE;
}

char *
invitation_format (const Invitation *invitation)
{
  g_autofree char *address = address_format (&invitation->address);

  return g_strdup_printf (PREFIX "%s/%s?key=%s", address, invitation->token.text,
                          invitation->key.text);
}
