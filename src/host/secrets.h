/* What must not be guessed in a game with guests. GnuTLS does the cryptography. */
#pragma once

#include "link/invitation.h"

guint64 secret_seed (void);
Token secret_token (void);
/* A new key, in a certificate that it signs itself. */
GTlsCertificate *secret_certificate (GError **error);
/* A number that follows from @seed, but does not lead back to it. */
guint64 secret_disguise (guint64 seed);
