#include "server/wire/collide_response.h"

#include "hullwire/v1/collision.pb.h"
#include "server/wire/encoder.h"

namespace hullwire::server {
namespace {

template <class Sink>
Sink PutResponse(Sink sink, uint64_t tag, const CollideResult& result) {
  PutInteger(sink, v1::CollideResponse::kTagFieldNumber, tag);
  PutColumn(sink, v1::CollideResponse::kHitsFieldNumber, result.hits);
  PutContacts(sink, v1::CollideResponse::kContactsFieldNumber, result.contacts);
  return sink;
}

}  // namespace

size_t EncodedSize(const Contacts& contacts) {
  Measure sink;
  PutFields(sink, contacts);
  return sink.size;
}

void Encode(const Contacts& contacts, uint8_t* out) {
  Write sink{out};
  PutFields(sink, contacts);
}

size_t EncodedSize(uint64_t tag, const CollideResult& result) {
  return PutResponse(Measure{}, tag, result).size;
}

void Encode(uint64_t tag, const CollideResult& result, uint8_t* out) {
  PutResponse(Write{out}, tag, result);
}

}  // namespace hullwire::server
