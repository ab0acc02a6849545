#pragma once

#include <gnutls/gnutls.h>

#include <memory>
#include <string>

#include "absl/status/statusor.h"

namespace hullwire::server {

// Certificates as GnuTLS takes them. A connection keeps those that it started with.
class TlsCredentials {
 public:
  // All in PEM. With no `client_authorities`, clients need no certificate.
  static absl::StatusOr<std::shared_ptr<const TlsCredentials>> Load(
      const std::string& chain, const std::string& key, const std::string& client_authorities);

  TlsCredentials() = default;
  ~TlsCredentials();
  TlsCredentials(const TlsCredentials&) = delete;
  TlsCredentials& operator=(const TlsCredentials&) = delete;

  // Before its handshake. That succeeds without a client's certificate, since a probe has none.
  void Equip(gnutls_session_t session) const;
  // After it.
  absl::Status CheckClient(gnutls_session_t session) const;

 private:
  gnutls_certificate_credentials_t credentials_ = nullptr;
  bool is_mutual_ = false;
};

}  // namespace hullwire::server
