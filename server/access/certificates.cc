#include "server/access/certificates.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <ctime>
#include <memory>
#include <utility>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace hullwire::server {
namespace {

template <auto kFree>
struct Free {
  void operator()(auto* object) const { kFree(object); }
};
using Buffer = std::unique_ptr<BIO, Free<BIO_free>>;
using Certificate = std::unique_ptr<X509, Free<X509_free>>;
using Key = std::unique_ptr<EVP_PKEY, Free<EVP_PKEY_free>>;
using Chain = std::vector<Certificate>;

absl::Status Fault(const std::string& path, absl::string_view cause) {
  ERR_clear_error();
  return absl::InvalidArgumentError(absl::StrCat(path, ": ", cause));
}

// OpenSSL would ask at the terminal.
int NoPassphrase(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) { return -1; }

// OpenSSL takes no bare CR for the end of a line.
Buffer Reading(const std::string& text) {
  const std::string lines = absl::StrReplaceAll(text, {{"\r\n", "\n"}, {"\r", "\n"}});
  Buffer buffer(BIO_new(BIO_s_mem()));
  BIO_set_mem_eof_return(buffer.get(), 0);
  BIO_write(buffer.get(), lines.data(), static_cast<int>(lines.size()));
  return buffer;
}

std::string Written(const auto& write) {
  const Buffer buffer(BIO_new(BIO_s_mem()));
  write(buffer.get());
  std::string text(BIO_ctrl_pending(buffer.get()), '\0');
  BIO_read(buffer.get(), text.data(), static_cast<int>(text.size()));
  return text;
}

std::string ToPem(const Chain& chain) {
  return Written([&](BIO* out) {
    for (const Certificate& certificate : chain) PEM_write_bio_X509(out, certificate.get());
  });
}

// gRPC would settle for the certificates before a damaged one.
absl::StatusOr<Chain> ParseChain(const std::string& path, const std::string& text) {
  ERR_clear_error();
  const Buffer in = Reading(text);
  Chain chain;
  while (X509* next = PEM_read_bio_X509(in.get(), nullptr, NoPassphrase, nullptr)) {
    chain.emplace_back(next);
  }
  const size_t last_start = text.rfind("-----B");
  const bool unfinished =
      last_start != std::string::npos && text.find("-----END", last_start) == std::string::npos;
  if (unfinished || ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) {
    if (!text.empty()) {
      return Fault(path,
                   absl::StrCat("certificate ", chain.size() + 1, " is damaged or cut short"));
    }
  }
  if (chain.empty()) return Fault(path, "it holds no certificate in PEM form");
  ERR_clear_error();
  return chain;
}

absl::StatusOr<Key> ParseKey(const std::string& path, const std::string& text) {
  Key key(PEM_read_bio_PrivateKey(Reading(text).get(), nullptr, NoPassphrase, nullptr));
  if (key != nullptr) return key;
  if (absl::StrContains(text, "ENCRYPTED")) return Fault(path, "the key must have no passphrase");
  return Fault(path, "it holds no whole private key in PEM form");
}

absl::Status CheckUsable(const AccessSettings& paths, const Chain& chain, EVP_PKEY* key) {
  X509* const own = chain[0].get();
  if (X509_check_private_key(own, key) != 1) {
    return Fault(paths.tls_key, "it is not the key of the first certificate in " + paths.tls_cert);
  }
  if (X509_cmp_current_time(X509_get0_notAfter(own)) <= 0) {
    const auto print = [&](BIO* out) { ASN1_TIME_print(out, X509_get0_notAfter(own)); };
    return Fault(paths.tls_cert, "the certificate expired on " + Written(print));
  }
  // It refuses weak keys and digests.
  const std::unique_ptr<SSL_CTX, Free<SSL_CTX_free>> trial(SSL_CTX_new(TLS_server_method()));
  bool usable = trial != nullptr && SSL_CTX_use_certificate(trial.get(), own) == 1;
  for (size_t i = 1; usable && i < chain.size(); ++i) {
    usable = SSL_CTX_add1_chain_cert(trial.get(), chain[i].get()) == 1;
  }
  if (usable) return absl::OkStatus();
  const char* const reason = ERR_reason_error_string(ERR_peek_last_error());
  return Fault(paths.tls_cert, absl::StrCat("OpenSSL refuses it: ", reason ? reason : "no reason"));
}

std::chrono::system_clock::time_point Expiry(const X509* certificate) {
  using Clock = std::chrono::system_clock;
  std::tm date{};
  ASN1_TIME_to_tm(X509_get0_notAfter(certificate), &date);
  // One that never expires names the year 9999, which the clock cannot hold.
  const std::time_t seconds = timegm(&date);
  const bool fits = seconds < Clock::to_time_t(Clock::time_point::max());
  return fits ? Clock::from_time_t(seconds) : Clock::time_point::max();
}

}  // namespace

absl::StatusOr<Certificates> ParseCertificates(const AccessSettings& paths,
                                               std::span<const std::string> texts) {
  const absl::StatusOr<Chain> chain = ParseChain(paths.tls_cert, texts[0]);
  if (!chain.ok()) return chain.status();
  const absl::StatusOr<Key> key = ParseKey(paths.tls_key, texts[1]);
  if (!key.ok()) return key.status();
  if (absl::Status usable = CheckUsable(paths, *chain, key->get()); !usable.ok()) return usable;

  Certificates certificates;
  certificates.chain_pem = ToPem(*chain);
  certificates.key_pem = Written([&](BIO* out) {
    PEM_write_bio_PrivateKey(out, key->get(), nullptr, nullptr, 0, nullptr, nullptr);
  });
  certificates.expires = Expiry(chain->front().get());
  if (!paths.tls_client_ca.empty()) {
    const absl::StatusOr<Chain> authorities = ParseChain(paths.tls_client_ca, texts[2]);
    if (!authorities.ok()) return authorities.status();
    certificates.client_ca_pem = ToPem(*authorities);
  }
  ERR_clear_error();
  return certificates;
}

}  // namespace hullwire::server
