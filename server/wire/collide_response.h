// The response to a batch of pairs; see encoder.h.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/query/contacts.h"

namespace hullwire::server {

// Of a Contacts message.
size_t EncodedSize(const Contacts& contacts);
void Encode(const Contacts& contacts, uint8_t* out);

// Of a CollideResponse. It has no `contacts` field where there are none.
size_t EncodedSize(uint64_t tag, const CollideResult& result);
void Encode(uint64_t tag, const CollideResult& result, uint8_t* out);

}  // namespace hullwire::server
