#include "server/wire/collide_response.h"

#include <google/protobuf/io/coded_stream.h>

#include <bit>
#include <cstring>

#include "hullwire/v1/collision.pb.h"
#include "server/wire/field_scanner.h"

namespace hullwire::server {
namespace {

using google::protobuf::io::CodedOutputStream;

static_assert(std::endian::native == std::endian::little);

// The same code runs over both sinks, so the size and the bytes cannot disagree.
struct Measure {
  void Varint(uint64_t value) { size += CodedOutputStream::VarintSize64(value); }
  void Bytes(const void* /*bytes*/, size_t count) { size += count; }

  size_t size = 0;
};

struct Write {
  void Varint(uint64_t value) { out = CodedOutputStream::WriteVarint64ToArray(value, out); }
  void Bytes(const void* bytes, size_t count) {
    std::memcpy(out, bytes, count);
    out += count;
  }

  uint8_t* out;
};

template <class Sink>
void PutHeader(Sink& sink, uint32_t number, WireType type, uint64_t value_or_length) {
  sink.Varint((number << 3) | static_cast<uint32_t>(type));
  sink.Varint(value_or_length);
}

template <class Sink, class T>
void PutColumn(Sink& sink, uint32_t number, const Column<T>& column) {
  if (column.empty()) return;
  PutHeader(sink, number, WireType::kDelimited, column.size() * sizeof(T));
  sink.Bytes(column.data(), column.size() * sizeof(T));
}

template <class Sink>
Sink PutContacts(Sink sink, const Contacts& contacts) {
  PutColumn(sink, v1::Contacts::kBodiesFieldNumber, contacts.bodies);
  PutColumn(sink, v1::Contacts::kPartsFieldNumber, contacts.parts);
  PutColumn(sink, v1::Contacts::kDistancesFieldNumber, contacts.distances);
  PutColumn(sink, v1::Contacts::kNormalsFieldNumber, contacts.normals);
  PutColumn(sink, v1::Contacts::kPointCountsFieldNumber, contacts.point_counts);
  PutColumn(sink, v1::Contacts::kPointsFieldNumber, contacts.points);
  PutColumn(sink, v1::Contacts::kSeparationsFieldNumber, contacts.separations);
  PutColumn(sink, v1::Contacts::kPointIdsFieldNumber, contacts.point_ids);
  PutColumn(sink, v1::Contacts::kFractionsFieldNumber, contacts.fractions);
  PutColumn(sink, v1::Contacts::kPairsFieldNumber, contacts.pairs);
  PutColumn(sink, v1::Contacts::kTruncatedFieldNumber, contacts.truncated);
  return sink;
}

template <class Sink>
Sink PutResponse(Sink sink, uint64_t tag, const CollideResult& result) {
  if (tag != 0) PutHeader(sink, v1::CollideResponse::kTagFieldNumber, WireType::kVarint, tag);
  PutColumn(sink, v1::CollideResponse::kHitsFieldNumber, result.hits);
  const size_t contacts_size = EncodedSize(result.contacts);
  if (contacts_size == 0) return sink;
  PutHeader(sink, v1::CollideResponse::kContactsFieldNumber, WireType::kDelimited, contacts_size);
  return PutContacts(sink, result.contacts);
}

}  // namespace

size_t EncodedSize(const Contacts& contacts) { return PutContacts(Measure{}, contacts).size; }

void Encode(const Contacts& contacts, uint8_t* out) { PutContacts(Write{out}, contacts); }

size_t EncodedSize(uint64_t tag, const CollideResult& result) {
  return PutResponse(Measure{}, tag, result).size;
}

void Encode(uint64_t tag, const CollideResult& result, uint8_t* out) {
  PutResponse(Write{out}, tag, result);
}

}  // namespace hullwire::server
