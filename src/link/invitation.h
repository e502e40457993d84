/* What a guest needs to take a seat: hexfront://ADDRESS:PORT/TOKEN?key=FINGERPRINT. */
#pragma once

#include <gio/gio.h>

#define INVITATION_SCHEME "hexfront"
#define TOKEN_BYTES 16
#define KEY_BYTES 32

/* Both are in lower-case hexadecimal. */
typedef struct
{
  char text[2 * TOKEN_BYTES + 1]; /* empty for none */
} Token;

typedef struct
{
  char text[2 * KEY_BYTES + 1];
} Fingerprint;

/* A name or an IP address, without brackets. */
typedef struct
{
  char host[256];
  guint16 port; /* or 0 */
} Address;

typedef struct
{
  Address address;
  Token token;
  Fingerprint key;
} Invitation;

/* HOST or HOST:PORT, with IPv6 in brackets if it has a port. It looks nothing up. */
gboolean address_parse (Address *address, const char *text, GError **error);
/* The caller frees it. */
char *address_format (const Address *address);
gboolean address_equal (const Address *a, const Address *b);
/* Whether it is 0.0.0.0 or ::, which stand for every address of this machine. */
gboolean address_is_wildcard (const Address *address);

/* FALSE unless @text is exactly a token. */
gboolean token_parse (Token *token, const char *text);
/* In constant time. An empty token equals none. */
gboolean token_equal (const Token *a, const Token *b);
/* The SHA-256 of a certificate. */
Fingerprint fingerprint_of (GTlsCertificate *certificate);

/* @text may have other words round the invitation, as when a whole message is pasted. */
gboolean invitation_parse (Invitation *invitation, const char *text, GError **error);
/* The caller frees it. */
char *invitation_format (const Invitation *invitation);
