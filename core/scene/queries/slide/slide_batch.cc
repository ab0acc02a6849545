#include "hullwire/core/scene/queries/slide/slide_batch.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <string>

#include "hullwire/core/query/batch.h"
#include "hullwire/core/scene/queries/query_budget.h"
#include "hullwire/core/scene/queries/slide/move.h"
#include "hullwire/core/shapes/round_shapes.h"

namespace hullwire {
namespace {

// About 200 microseconds: long enough to hide a hand-over, short enough to share fairly.
constexpr size_t kMovesPerChunk = 64;
constexpr uint64_t kWorkPerMove = 200;

template <class T>
void Store(const Vector3<T>& vector, T* numbers) {
  std::memcpy(numbers, &vector, sizeof vector);
}

void AddRow(uint32_t move, const Vec3d& start, const slide::Meeting& meeting, Contacts& contacts) {
  const uint32_t bodies[] = {move, meeting.name.body}, parts[] = {0, meeting.name.part};
  contacts.bodies.Append(bodies);
  contacts.parts.Append(parts);
  contacts.distances.push_back(static_cast<float>(meeting.distance));
  Store(Cast<float>(Vec3d{0, 0, 0} - meeting.normal), contacts.normals.Extend(3));
  contacts.point_counts.push_back(1);
  Store(start + meeting.point, contacts.points.Extend(3));
  contacts.separations.push_back(static_cast<float>(meeting.distance));
  contacts.point_ids.push_back(0);
  contacts.fractions.push_back(static_cast<float>(meeting.share));
}

}  // namespace

// What a run of moves adds to the answer. Neighbours are written at the same time, so they share no
// cache line.
struct alignas(64) SlideBatch::Chunk {
  Contacts contacts;
  Column<uint32_t> expired;
  std::optional<uint32_t> crowded_move;
};

// One thread's memory.
class alignas(64) SlideBatch::Runner {
 public:
  // Writes each move's own entries of `ends`, unless the budget runs out.
  void Run(const Slides& slides, size_t first, size_t end, const SceneReader& scene,
           QueryBudget& budget, SlideEnds& ends, Chunk& chunk) {
    const auto may_go_on = [&](uint64_t work) {
      return budget.MayGoOn(work, chunk.contacts.size());
    };
    Allowance allowance(may_go_on);
    convex_.work = 0;
    parts::PartWorkspace workspace{convex_, allowance, *point_};
    const slide::Rules rules = slide::Rules::Of(slides);
    CollideQuery query;
    query.bodies = slides.bodies;
    const Batch batch(query);

    for (size_t index = first; index < end && !workspace.Spend(kWorkPerMove); ++index) {
      const auto move = static_cast<uint32_t>(index);
      const Transform start = ToTransform(batch.pose(move));
      slide::MoveEnd made{{0, 0, 0}, std::nullopt};
      const std::optional<Sight> sight = Sight::Of(slides.view, index, scene);
      if (sight) {
        const slide::Setting setting{
            scene.history,     *sight,
            start.translation, slide::Mover::Of(batch.shape(move).convex(), start.rotation),
            rules.skin,        workspace};
        const float* const by = &slides.displacements[3 * index];
        made = slide::MakeMove(setting, rules, {by[0], by[1], by[2]}, clearance_, meetings_);
        if (clearance_.is_crowded()) {
          chunk.crowded_move = move;
          break;
        }
        for (const slide::Meeting& meeting : meetings_) {
          AddRow(move, start.translation, meeting, chunk.contacts);
        }
      } else {
        chunk.expired.push_back(move);
      }
      Store(start.translation + made.position, &ends.positions[3 * index]);
      ends.blocked[index] = !sight || !meetings_.empty() ? 1 : 0;
      ends.grounded[index] = made.ground ? 1 : 0;
      Store(made.ground ? Cast<float>(made.ground->normal) : Vec3{0, 0, 0},
            &ends.ground_normals[3 * index]);
    }
    budget.Spend(convex_.work, chunk.contacts.size(), chunk.contacts.size());
  }

  size_t capacity_bytes() const {
    return sizeof(*this) + convex_.capacity_bytes() + clearance_.capacity_bytes() +
           meetings_.capacity_bytes();
  }

 private:
  const ShapePtr point_ = CookPoint();
  ConvexWorkspace convex_;
  slide::Clearance clearance_;
  Column<slide::Meeting> meetings_;
};

SlideBatch::SlideBatch() = default;
SlideBatch::~SlideBatch() = default;

Status SlideBatch::Run(const Slides& slides, QueryContext& context, SlideEnds& ends) {
  const size_t count = slides.displacements.size() / 3;
  const size_t chunks = (count + kMovesPerChunk - 1) / kMovesPerChunk;
  WorkerPool* const pool = chunks > 1 ? context.collider.options().pool : nullptr;
  while (runners_.size() < (pool != nullptr ? pool->workers() : 1)) {
    runners_.push_back(std::make_unique<Runner>());
  }
  if (chunks_.size() < chunks) chunks_.resize(chunks);
  ends.positions.resize(3 * count);
  ends.blocked.resize(count);
  ends.grounded.resize(count);
  ends.ground_normals.resize(3 * count);

  QueryBudget budget(context);
  const auto run_chunk = [&](size_t index, size_t seat) {
    Chunk& chunk = chunks_[index];
    chunk.contacts.clear();
    chunk.expired.clear();
    chunk.crowded_move.reset();
    if (!budget.MayGoOn()) return;
    const size_t first = index * kMovesPerChunk;
    runners_[seat]->Run(slides, first, std::min(first + kMovesPerChunk, count), context.scene,
                        budget, ends, chunk);
  };
  if (pool != nullptr) {
    pool->ForEach(chunks, run_chunk);
  } else {
    for (size_t index = 0; index < chunks; ++index) run_chunk(index, 0);
  }
  if (Status closed = budget.Close("bodies"); !closed.ok()) return closed;
  for (const Chunk& chunk : std::span(chunks_).first(chunks)) {
    if (chunk.crowded_move) {
      return ResourceExhausted("bodies has move " + std::to_string(*chunk.crowded_move) +
                               " among more than " + std::to_string(slide::kMaxObstacles) +
                               " parts at once; use a smaller shape or skin, or a coarser mesh");
    }
    ends.contacts.Append(chunk.contacts);
    ends.expired.Append(chunk.expired);
  }
  return {};
}

size_t SlideBatch::capacity_bytes() const {
  size_t bytes = chunks_.capacity() * sizeof(Chunk);
  for (const auto& runner : runners_) bytes += runner->capacity_bytes();
  for (const Chunk& chunk : chunks_) {
    bytes += chunk.contacts.capacity_bytes() + chunk.expired.capacity_bytes();
  }
  return bytes;
}

}  // namespace hullwire
