#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "absl/strings/string_view.h"
#include "hullwire/core/scene/queries/queries.h"
#include "hullwire/core/scene/scene.h"
#include "server/scenes/journal.h"

namespace hullwire::server {

class ShapeStore;

// Records the queries of one request, if its scene is being recorded; else it does nothing, and
// allocates nothing. It borrows everything.
class QueryRecorder {
 public:
  // A request's references to shapes, and what each stood for.
  struct Shapes {
    ShapeStore& store;
    absl::string_view scene;
    std::span<const absl::string_view> references;
    std::span<const Shape* const> resolved;
  };

  QueryRecorder(QueryJournal& journal, const SceneReader& scene, const Shapes& shapes) {
    if (journal.is_recording()) Start(journal, scene, shapes);
  }

  // Passes on `status`, with which the core gave `answer`.
  template <class Query, class Answer>
  Status Note(const Query& query, const Answer& answer, Status status) {
    if (draft_ != nullptr && status.ok()) Add(query, answer);
    return status;
  }
  // Once the whole request has been answered.
  void Commit() {
    if (draft_ != nullptr) Publish();
  }

 private:
  class Draft;
  struct Drop {
    void operator()(Draft* draft) const;
  };

  void Start(QueryJournal& journal, const SceneReader& scene, const Shapes& shapes);
  void Add(const Rays& rays, const RayHits& hits);
  void Add(const Probes& probes, const ProbeHits& hits);
  void Add(const Slides& slides, const SlideEnds& ends);
  void Publish();

  std::unique_ptr<Draft, Drop> draft_;
};

}  // namespace hullwire::server
