#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/dynamics/solver/solver_bodies.h"

namespace hullwire::dynamics {

// A worker takes so many batches of a colour at a time. Fewer would not pay for handing them over.
inline constexpr size_t kBatchesPerChunk = 128;

struct ContactLink {
  uint32_t greater;
  uint32_t lesser;
  uint32_t points;
};

// Sorts contacts into colours, within which no two share a body that they can push, and those into
// batches. So lanes and workers never write to one body at once, and the order of every sum
// depends on the contacts alone.
class Colouring {
 public:
  // Contact links.size() must be one with no points. It adds the spare bodies that it needs.
  void Sort(std::span<const ContactLink> links, SolverBodies& bodies);

  std::span<const ContactBatch> batches() const { return batches_; }
  // Where in `batches` each colour ends.
  std::span<const uint32_t> colour_ends() const { return colour_ends_; }

  size_t memory_bytes() const;

 private:
  struct Taken {
    uint32_t colours;
    // Past the colours that are bits, each contact just comes after its bodies' last.
    uint32_t next_extra;
  };

  void Colour(std::span<const ContactLink> links, const SolverBodies& bodies);

  Column<Taken> taken_;
  // Per contact: its colour, and within that its number of points.
  Column<uint32_t> groups_;
  Column<uint32_t> group_starts_;
  Column<ContactBatch> batches_;
  Column<uint32_t> colour_ends_;
};

}  // namespace hullwire::dynamics
