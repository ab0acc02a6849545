#include "server/scenes/archive/envelope.h"

#include <array>
#include <cstdint>
#include <cstring>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/store/bytes.h"
#include "server/store/sha256.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

// As in PNG, a transfer as text changes its first byte or its line ends.
constexpr absl::string_view kSignature = "\x89HWS\r\n\x1a\n";
constexpr absl::string_view kLetters = "HWS";
constexpr uint32_t kFormat = 1;
constexpr size_t kChecksumBytes = 32;

struct Header {
  std::array<char, 8> signature;
  // Of the whole archive.
  uint64_t size;
  uint32_t format;
  // The start of the checksum of all that is above.
  std::array<char, 4> check;
};
static_assert(sizeof(Header) == 24);

std::string Checksum(absl::string_view bytes) {
  Sha256 hash;
  hash.Add(bytes);
  return hash.Finish();
}

std::array<char, 4> CheckOf(const Header& header) {
  std::array<char, 4> check{};
  Checksum(BytesOf(header).substr(0, offsetof(Header, check))).copy(check.data(), check.size());
  return check;
}

Header HeaderOf(absl::string_view archive) {
  Header header{};
  std::memcpy(&header, archive.data(), sizeof header);
  return header;
}

absl::Status Fault(const auto&... words) {
  return absl::InvalidArgumentError(absl::StrCat("the archive ", words...));
}

}  // namespace

std::string Seal(FunctionRef<void(std::string&)> append_contents) {
  std::string archive(sizeof(Header), '\0');
  append_contents(archive);
  Header header{{}, archive.size() + kChecksumBytes, kFormat, {}};
  kSignature.copy(header.signature.data(), kSignature.size());
  header.check = CheckOf(header);
  std::memcpy(archive.data(), &header, sizeof header);
  archive += Checksum(archive);
  return archive;
}

absl::Status CheckArchiveStart(absl::string_view start, size_t max_bytes) {
  if (start.size() < sizeof(Header)) return absl::OkStatus();
  if (!absl::StartsWith(start, kSignature)) {
    if (absl::StrContains(start.substr(0, sizeof(Header) / 2), kLetters)) {
      return Fault("has been altered as if it were text; copy it as a binary file");
    }
    return absl::InvalidArgumentError("data is not a hullwire scene archive");
  }
  const Header header = HeaderOf(start);
  if (header.check != CheckOf(header) || header.format == 0 ||
      header.size < sizeof(Header) + kChecksumBytes) {
    return Fault("is corrupt: its header is damaged");
  }
  if (header.format > kFormat) {
    return absl::FailedPreconditionError(
        absl::StrCat("the archive has format ", header.format,
                     ", from a newer release; this one reads up to format ", kFormat));
  }
  if (header.size > max_bytes) {
    return absl::ResourceExhaustedError(
        absl::StrCat("the archive has ", header.size, " bytes; the limit is ", max_bytes));
  }
  if (start.size() > header.size) return Fault("goes on past its end, at byte ", header.size);
  return absl::OkStatus();
}

absl::StatusOr<absl::string_view> Unseal(absl::string_view archive) {
  if (archive.empty()) return Fault("is empty");
  if (archive.size() < sizeof(Header)) {
    if (!absl::StartsWith(kSignature, archive.substr(0, kSignature.size()))) {
      return absl::InvalidArgumentError("data is not a hullwire scene archive");
    }
    return Fault("is truncated: it ends within its header");
  }
  HULLWIRE_RETURN_IF_ERROR(CheckArchiveStart(archive, SIZE_MAX));
  if (const uint64_t size = HeaderOf(archive).size; archive.size() < size) {
    return Fault("is truncated: it has ", archive.size(), " of its ", size, " bytes");
  }
  const absl::string_view checked = archive.substr(0, archive.size() - kChecksumBytes);
  if (archive.substr(checked.size()) != Checksum(checked)) {
    return Fault("is corrupt: it does not match its checksum");
  }
  return checked.substr(sizeof(Header));
}

}  // namespace hullwire::server
