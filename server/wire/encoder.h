// Messages written straight from core's columns, whose memory is already protobuf's packed form.
// Given fields in rising order, the bytes are those that protobuf would write. The same code runs
// over both sinks, so the size and the bytes cannot disagree.
#pragma once

#include <google/protobuf/io/coded_stream.h>

#include <bit>
#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/v1/geometry.pb.h"
#include "server/wire/field_scanner.h"
#include "server/wire/polite_copy.h"

namespace hullwire::server {

static_assert(std::endian::native == std::endian::little);

struct Measure {
  void Varint(uint64_t value) {
    size += google::protobuf::io::CodedOutputStream::VarintSize64(value);
  }
  void Bytes(const void* /*bytes*/, size_t count) { size += count; }

  size_t size = 0;
};

struct Write {
  void Varint(uint64_t value) {
    out = google::protobuf::io::CodedOutputStream::WriteVarint64ToArray(value, out);
  }
  void Bytes(const void* bytes, size_t count) {
    PoliteCopy(out, bytes, count);
    out += count;
  }

  uint8_t* out;
};

void PutKey(auto& sink, uint32_t number, WireType type) {
  sink.Varint((number << 3) | static_cast<uint32_t>(type));
}

// Each of these leaves out a field that has its default value.

void PutInteger(auto& sink, uint32_t number, uint64_t value) {
  if (value == 0) return;
  PutKey(sink, number, WireType::kVarint);
  sink.Varint(value);
}

void PutFixed64(auto& sink, uint32_t number, auto value) {
  if (std::bit_cast<uint64_t>(value) == 0) return;
  PutKey(sink, number, WireType::kFixed64);
  sink.Bytes(&value, sizeof value);
}

// Or a string.
void PutColumn(auto& sink, uint32_t number, const auto& column) {
  if (column.empty()) return;
  const size_t bytes = column.size() * sizeof column[0];
  PutKey(sink, number, WireType::kDelimited);
  sink.Varint(bytes);
  sink.Bytes(column.data(), bytes);
}

enum class IfEmpty : uint8_t { kLeaveOut, kKeep };

// put_fields(sink) gives its fields.
void PutMessage(auto& sink, uint32_t number, const auto& put_fields,
                IfEmpty if_empty = IfEmpty::kLeaveOut) {
  Measure fields;
  put_fields(fields);
  if (fields.size == 0 && if_empty == IfEmpty::kLeaveOut) return;
  PutKey(sink, number, WireType::kDelimited);
  sink.Varint(fields.size);
  put_fields(sink);
}

void PutFields(auto& sink, const Contacts& contacts) {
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
}

void PutContacts(auto& sink, uint32_t number, const Contacts& contacts) {
  PutMessage(sink, number, [&](auto& fields) { PutFields(fields, contacts); });
}

}  // namespace hullwire::server
