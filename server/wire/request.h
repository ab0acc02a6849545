// From untrusted bytes to a request message.
#pragma once

#include <google/protobuf/message.h>

#include <cstdint>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "server/config/settings.h"

namespace hullwire::server {

// Parses strictly. Protobuf's parser keeps what it does not know, gives no reason when it fails,
// logs bad UTF-8 and allocates whatever the bytes ask for. So they are first walked beside the
// message's descriptor, which steps over a packed column at once, and a fault is named by its path.
absl::Status ParseRequest(absl::string_view bytes, const Limits& limits,
                          google::protobuf::Message& request);

// The value of a top-level integer field, as far as the bytes can be read, else 0. It finds the tag
// of a request that does not parse.
uint64_t PeekInteger(absl::string_view bytes, uint32_t number);

}  // namespace hullwire::server
