#include "config.h"

#include "host/secrets.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <gnutls/x509.h>
#include <sys/random.h>

#define SUBJECT "CN=Hexfront"

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_x509_privkey_t, gnutls_x509_privkey_deinit, NULL)
G_DEFINE_AUTO_CLEANUP_FREE_FUNC (gnutls_x509_crt_t, gnutls_x509_crt_deinit, NULL)

guint64
secret_seed (void)
{
  guint64 seed = 0;

  if (getentropy (&seed, sizeof seed) != 0)
    g_error ("The system gives no random numbers: %s", g_strerror (errno));
  return seed;
}

Token
secret_token (void)
{
  Token token;

  G_STATIC_ASSERT (TOKEN_BYTES == 2 * sizeof (guint64));
  g_snprintf (token.text, sizeof token.text, "%016" G_GINT64_MODIFIER "x%016" G_GINT64_MODIFIER "x",
              secret_seed (), secret_seed ());
  return token;
}

guint64
secret_disguise (guint64 seed)
{
  g_autofree char *sum =
      g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guint8 *) &seed, sizeof seed);

  sum[2 * sizeof seed] = '\0';
  return g_ascii_strtoull (sum, NULL, 16);
}

/* Keeps the error of a step of GnuTLS in @status. */
static gboolean
step (int *status, int result)
{
  *status = result;
  return result >= 0;
}

/* A guest checks only its fingerprint, so it names nobody and never expires. */
static gboolean
sign (gnutls_x509_crt_t certificate, gnutls_x509_privkey_t key, int *status)
{
  return step (status, gnutls_x509_crt_set_version (certificate, 3)) &&
         step (status, gnutls_x509_crt_set_serial (certificate, "\1", 1)) &&
         step (status, gnutls_x509_crt_set_activation_time (certificate, 0)) &&
         step (status, gnutls_x509_crt_set_expiration_time (certificate, (time_t) -1)) &&
         step (status, gnutls_x509_crt_set_dn (certificate, SUBJECT, NULL)) &&
         step (status, gnutls_x509_crt_set_key (certificate, key)) &&
         step (status, gnutls_x509_crt_sign2 (certificate, certificate, key, GNUTLS_DIG_SHA256, 0));
}

GTlsCertificate *
secret_certificate (GError **error)
{
  g_auto (gnutls_x509_privkey_t) key = NULL;
  g_auto (gnutls_x509_crt_t) certificate = NULL;
  char pems[2][2048];
  size_t sizes[2] = { sizeof pems[0], sizeof pems[1] };
  int status = 0;

  if (step (&status, gnutls_x509_privkey_init (&key)) &&
      step (&status,
            gnutls_x509_privkey_generate (key, GNUTLS_PK_ECDSA,
                                          GNUTLS_CURVE_TO_BITS (GNUTLS_ECC_CURVE_SECP256R1), 0)) &&
      step (&status, gnutls_x509_crt_init (&certificate)) && sign (certificate, key, &status) &&
      step (&status,
            gnutls_x509_crt_export (certificate, GNUTLS_X509_FMT_PEM, pems[0], &sizes[0])) &&
      step (&status, gnutls_x509_privkey_export (key, GNUTLS_X509_FMT_PEM, pems[1], &sizes[1])))
    {
      g_autofree char *both = g_strconcat (pems[0], pems[1], NULL);

      return g_tls_certificate_new_from_pem (both, -1, error);
    }
  g_set_error (error, G_TLS_ERROR, G_TLS_ERROR_MISC, _ ("No key could be made for the game: %s"),
               gnutls_strerror (status));
  return NULL;
}
