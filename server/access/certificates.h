#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "server/config/settings.h"

namespace hullwire::server {

// As plain PEM, whatever else their files held.
struct Certificates {
  std::string chain_pem;
  std::string key_pem;
  // Empty unless clients must show a certificate.
  std::string client_ca_pem;
  // Of the server's own certificate.
  std::chrono::system_clock::time_point expires;
  // From 1, and higher after each reload.
  uint64_t generation = 0;
};

// Checks that a server could use them. `texts` are the files of the certificate, the key, and the
// clients' CAs if there is one.
absl::StatusOr<Certificates> ParseCertificates(const AccessSettings& paths,
                                               std::span<const std::string> texts);

}  // namespace hullwire::server
