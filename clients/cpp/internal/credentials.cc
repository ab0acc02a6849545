#include "hullwire/client/internal/credentials.h"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace hullwire::client::internal {
namespace {

// Ten times a system's whole bundle of authorities.
constexpr std::streamsize kMaxPemBytes = 4 << 20;

std::string WithoutByteOrderMark(const std::string& text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

// gRPC would only log what is wrong with a file, and then fail every call.
absl::Status ReadPem(const char* option, const std::string& path, const char* label,
                     std::string& pem) {
  if (path.empty()) return absl::OkStatus();
  const auto refuse = [&](const std::string& cause) {
    return absl::InvalidArgumentError(
        absl::StrCat("tls.", option, " \"", absl::Utf8SafeCHexEscape(path), "\" ", cause));
  };
  std::ifstream file(path, std::ios::binary);
  pem.resize(kMaxPemBytes);
  if (!file || file.read(pem.data(), kMaxPemBytes).bad()) {
    return refuse("cannot be read: " + std::generic_category().message(errno));
  }
  if (!file.eof()) return refuse("is over 4 MiB");
  pem.resize(file.gcount());
  pem = absl::StrReplaceAll(WithoutByteOrderMark(pem), {{"\r\n", "\n"}, {"\r", "\n"}});
  if (absl::StrContains(pem, "ENCRYPTED PRIVATE KEY-----") ||
      absl::StrContains(pem, "Proc-Type: 4,ENCRYPTED")) {
    return refuse("needs a passphrase");
  }
  if (!absl::StrContains(pem, absl::StrCat(label, "-----"))) {
    return refuse(absl::StrCat("holds no ", absl::AsciiStrToLower(label), " in PEM form"));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<std::string> ChooseAuthorization(const std::string& token) {
  const char* variable = std::getenv(kTokenVariable);
  std::string chosen =
      WithoutByteOrderMark(token.empty() && variable != nullptr ? variable : token);
  absl::StripAsciiWhitespace(&chosen);
  if (chosen.empty()) return chosen;
  if (!std::ranges::all_of(chosen, [](char c) { return absl::ascii_isgraph(c); })) {
    return absl::InvalidArgumentError(absl::StrCat(token.empty() ? kTokenVariable : "the token",
                                                   " must be printable ASCII without spaces"));
  }
  return "Bearer " + chosen;
}

absl::StatusOr<std::shared_ptr<grpc::ChannelCredentials>> ReadCredentials(
    const std::optional<TlsOptions>& tls) {
  if (!tls) return grpc::InsecureChannelCredentials();
  if (tls->certificate_file.empty() != tls->key_file.empty()) {
    return absl::InvalidArgumentError("tls.certificate_file and tls.key_file go together");
  }
  grpc::SslCredentialsOptions pems;
  absl::Status status = ReadPem("ca_file", tls->ca_file, "CERTIFICATE", pems.pem_root_certs);
  status.Update(
      ReadPem("certificate_file", tls->certificate_file, "CERTIFICATE", pems.pem_cert_chain));
  status.Update(ReadPem("key_file", tls->key_file, "PRIVATE KEY", pems.pem_private_key));
  if (!status.ok()) return status;
  return grpc::SslCredentials(pems);
}

}  // namespace hullwire::client::internal
