#include "server/store/postgres/values.h"

#include <endian.h>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/store/bytes.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// PostgreSQL's numbers for its built-in types, which never change.
enum Type : Oid { kBool = 16, kBytes = 17, kInt64 = 20, kInt32 = 23, kText = 25, kVoid = 2278 };

int64_t SignedBigEndian(absl::string_view bytes) {
  uint64_t number = static_cast<uint8_t>(bytes.front()) >= 0x80 ? UINT64_MAX : 0;
  for (const char byte : bytes) number = number << 8 | static_cast<uint8_t>(byte);
  return static_cast<int64_t>(number);
}

}  // namespace

BoundParameters::BoundParameters(Connection::Parameters parameters)
    : formats(parameters.size(), 1) {
  big_endian_numbers.reserve(parameters.size());
  for (const Connection::Parameter& parameter : parameters) {
    absl::string_view bytes;
    if (const auto* number = std::get_if<int64_t>(&parameter)) {
      bytes = BytesOf(big_endian_numbers.emplace_back(htobe64(*number)));
    } else if (const auto* blob = std::get_if<Blob>(&parameter)) {
      bytes = blob->bytes;
    } else {
      bytes = std::get<absl::string_view>(parameter);
    }
    types.push_back(std::holds_alternative<int64_t>(parameter) ? kInt64 : kBytes);
    // A null pointer would mean NULL.
    values.push_back(bytes.empty() ? "" : bytes.data());
    lengths.push_back(static_cast<int>(bytes.size()));
  }
}

absl::StatusOr<std::vector<std::string>> ValuesOf(const PGresult* rows) {
  std::vector<std::string> values;
  for (int row = 0; row < PQntuples(rows); ++row) {
    for (int column = 0; column < PQnfields(rows); ++column) {
      const absl::string_view bytes(PQgetvalue(rows, row, column), PQgetlength(rows, row, column));
      const Oid type = PQftype(rows, column);
      if (bytes.empty() || type == kBytes || type == kText || type == kVoid) {
        values.emplace_back(bytes);
      } else if (type == kInt64 || type == kInt32 || type == kBool) {
        values.push_back(absl::StrCat(SignedBigEndian(bytes)));
      } else {
        return absl::InternalError(absl::StrCat("the store gave a value of type ", type));
      }
    }
  }
  return values;
}

absl::Status FailureOf(const PGresult* answer) {
  const auto field = [&](int code) {
    const char* text = PQresultErrorField(answer, code);
    return absl::string_view(text == nullptr ? "" : text);
  };
  const absl::string_view state = field(PG_DIAG_SQLSTATE);
  const std::string cause = Printable(field(PG_DIAG_MESSAGE_PRIMARY));
  if (state == "55P03") return BusyStore();
  if (state == "53100" || state == "53200") {
    return absl::ResourceExhaustedError(absl::StrCat("the store has no room: ", cause));
  }
  if (state == "XX001" || state == "XX002") {
    return absl::DataLossError(absl::StrCat("the store is damaged: ", cause));
  }
  if (absl::StartsWith(state, "23") || absl::StartsWith(state, "40")) {
    return absl::AbortedError(absl::StrCat("the store refused a change: ", cause));
  }
  return absl::UnavailableError(absl::StrCat("the store failed: ", cause));
}

}  // namespace hullwire::server
