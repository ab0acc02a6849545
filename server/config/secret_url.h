#pragma once

#include <string>
#include <utility>

#include "absl/strings/string_view.h"

namespace hullwire::server {

// Of a URL, only the scheme, the hosts and the path. Other text loses what follows "password".
std::string WithoutSecrets(absl::string_view text);

// A URL that may hold a password, in a type that no message takes by accident.
class SecretUrl {
 public:
  SecretUrl() = default;
  explicit SecretUrl(std::string url) : url_(std::move(url)) {}

  bool empty() const { return url_.empty(); }
  // For connecting only.
  const std::string& Reveal() const { return url_; }
  // For logs and errors.
  std::string Shown() const { return WithoutSecrets(url_); }

 private:
  std::string url_;
};

}  // namespace hullwire::server
