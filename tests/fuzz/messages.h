// Mutating, making and checking the contract's messages.
#pragma once

#include <google/protobuf/message.h>

#include <cstddef>
#include <cstdint>
#include <random>
#include <string>

#include "absl/strings/string_view.h"
#include "hullwire/v1/geometry.pb.h"

namespace hullwire::fuzz {

using Random = std::minstd_rand;

// Mostly changes a few fields, so that the result gets past the decoder; sometimes raw bytes.
std::string Mutated(absl::string_view bytes, const google::protobuf::Message& kind, Random& random);
// For LLVMFuzzerCustomMutator. An input that would not fit stays as it is.
size_t Replace(uint8_t* data, size_t size, size_t max_size, const std::string& by);

// Within a few metres, and often on a grid and square to the axes, where features tie.
double SomeCoordinate(Random& random);
void AddPoses(size_t count, Random& random, v1::Poses& poses);
void AddBodies(size_t count, Random& random, v1::Placements& bodies);

// Requires that it parses, that its numbers are finite, and that contacts' columns fit together.
void CheckResponse(absl::string_view bytes, google::protobuf::Message& response);

}  // namespace hullwire::fuzz
