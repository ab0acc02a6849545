#include "server/http/listener/tls.h"

#include <gnutls/x509.h>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

// GnuTLS only reads through the pointer.
gnutls_datum_t Datum(absl::string_view bytes) {
  return {reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data())),
          static_cast<unsigned>(bytes.size())};
}

}  // namespace

absl::StatusOr<std::shared_ptr<const TlsCredentials>> TlsCredentials::Load(
    const std::string& chain, const std::string& key, const std::string& client_authorities) {
  const auto loaded = std::make_shared<TlsCredentials>();
  loaded->is_mutual_ = !client_authorities.empty();
  const gnutls_datum_t chain_pem = Datum(chain);
  const gnutls_datum_t key_pem = Datum(key);
  const gnutls_datum_t authorities_pem = Datum(client_authorities);

  int result = gnutls_certificate_allocate_credentials(&loaded->credentials_);
  if (result >= 0) {
    result = gnutls_certificate_set_x509_key_mem(loaded->credentials_, &chain_pem, &key_pem,
                                                 GNUTLS_X509_FMT_PEM);
  }
  if (result >= 0 && loaded->is_mutual_) {
    result = gnutls_certificate_set_x509_trust_mem(loaded->credentials_, &authorities_pem,
                                                   GNUTLS_X509_FMT_PEM);
  }
  if (result >= 0) return loaded;
  return absl::InvalidArgumentError(
      absl::StrCat("HTTP cannot use the TLS files: ", gnutls_strerror(result)));
}

TlsCredentials::~TlsCredentials() {
  if (credentials_ != nullptr) gnutls_certificate_free_credentials(credentials_);
}

void TlsCredentials::Equip(gnutls_session_t session) const {
  gnutls_credentials_set(session, GNUTLS_CRD_CERTIFICATE, credentials_);
  if (is_mutual_) gnutls_certificate_server_set_request(session, GNUTLS_CERT_REQUEST);
}

absl::Status TlsCredentials::CheckClient(gnutls_session_t session) const {
  if (!is_mutual_) return absl::OkStatus();
  gnutls_typed_vdata_st purpose{GNUTLS_DT_KEY_PURPOSE_OID, Datum(GNUTLS_KP_TLS_WWW_CLIENT).data, 0};
  unsigned faults = 0;
  const int result = gnutls_certificate_verify_peers(session, &purpose, 1, &faults);
  if (result == GNUTLS_E_NO_CERTIFICATE_FOUND) {
    return absl::UnauthenticatedError("this server needs a client certificate, and got none");
  }
  if (result == 0 && faults == 0) return absl::OkStatus();

  std::string cause = gnutls_strerror(result);
  gnutls_datum_t text{};
  if (result == 0 &&
      gnutls_certificate_verification_status_print(faults, GNUTLS_CRT_X509, &text, 0) == 0) {
    cause = reinterpret_cast<const char*>(text.data);
    gnutls_free(text.data);
  }
  return absl::UnauthenticatedError(
      absl::StrCat("the client certificate is refused: ", absl::StripAsciiWhitespace(cause)));
}

}  // namespace hullwire::server
