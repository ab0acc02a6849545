// The responses to steps and queries; see encoder.h.
#pragma once

#include <cstddef>
#include <cstdint>

#include "absl/status/status.h"
#include "hullwire/core/base/column.h"
#include "hullwire/core/scene/queries/queries.h"
#include "hullwire/core/scene/step.h"

namespace hullwire::server {

// More than a step's response takes beside its columns, with an error in place of its answers.
inline constexpr size_t kStepEnvelopeBytes = 1024;
// What a simulated step adds to that.
inline constexpr size_t kSimulationEnvelopeBytes = 256;

// The answers to one kind of query. All but the last are already encoded, so that a million entries
// take no more memory than their response.
template <class Answer>
struct AnswerList {
  Column<uint8_t> earlier;
  Answer last;
  bool has_last = false;
};

struct Answers {
  // Each adds an entry, for the core to replace.
  RayHits& AddRayHits();
  ProbeHits& AddProbeHits();
  SlideEnds& AddSlideEnds();

  void clear();
  // Of the entries that are already encoded.
  size_t earlier_bytes() const {
    return rays.earlier.size() + probes.earlier.size() + slides.earlier.size();
  }
  size_t capacity_bytes() const;

  AnswerList<RayHits> rays;
  AnswerList<ProbeHits> probes;
  AnswerList<SlideEnds> slides;
};

struct StepReply {
  const StepResult& result;
  double time;
  uint64_t instance;
  uint64_t epoch;
  // Null if the step had no queries. Unless `answers_error` is OK, that is sent in their place.
  const Answers* answers;
  absl::Status answers_error;
};

struct QueryReply {
  uint64_t tag;
  uint64_t tick;
  uint64_t instance;
  uint64_t epoch;
  const Answers& answers;
};

size_t CapacityBytes(const SimulationResult& result);

size_t EncodedSize(const StepReply& reply);
void Encode(const StepReply& reply, uint8_t* out);

size_t EncodedSize(const QueryReply& reply);
void Encode(const QueryReply& reply, uint8_t* out);

}  // namespace hullwire::server
