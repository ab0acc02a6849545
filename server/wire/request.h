// From untrusted bytes to a request message.
#pragma once

#include <google/protobuf/message.h>

#include <cstdint>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "server/config/settings.h"

namespace hullwire::server {

// Parses strictly. Protobuf's parser keeps what it does not know, gives no reason when it fails,
// logs bad UTF-8 and allocates whatever the bytes ask for. So they are first walked beside the
// message's descriptor, which steps over a packed column at once, and a fault is named by its path.
absl::Status ParseRequest(absl::string_view bytes, const Limits& limits,
                          google::protobuf::Message& request);

// Checks as ParseRequest does, for a request that is then read where it lies (plain_message.h).
// Returns plain bytes, which have each field that is no list of strings or messages at most once,
// and each column packed. Those are what every protobuf library writes; any others it rewrites.
absl::StatusOr<absl::string_view> ScreenRequest(absl::string_view bytes, const Limits& limits,
                                                const google::protobuf::Message& kind,
                                                std::string& rewritten);

// Whether two screened requests differ only in how they are encoded.
bool SayTheSame(absl::string_view a, absl::string_view b, const google::protobuf::Message& kind);

// The value of a top-level integer field, as far as the bytes can be read, else 0. It finds the tag
// of a request that does not parse.
uint64_t PeekInteger(absl::string_view bytes, uint32_t number);

}  // namespace hullwire::server
