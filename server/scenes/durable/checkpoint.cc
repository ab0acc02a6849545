#include "server/scenes/durable/checkpoint.h"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <memory>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "server/scenes/archive/contents.h"
#include "server/store/scene_record.h"
#include "server/store/shape_pins.h"
#include "server/store/shape_uses.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

enum Field : uint32_t { kContents = 1, kShapes, kPastSteps, kLastTick, kRequest, kResponse };

// Fills in the length afterwards, so that a large payload is not held twice.
void AppendInPlace(std::string& record, Field number, FunctionRef<void()> append_payload) {
  AppendField(record, number, std::string());
  const size_t start = record.size();
  append_payload();
  const uint64_t length = record.size() - start;
  std::memcpy(&record[start - sizeof length], &length, sizeof length);
}

// Takes its bodies, history and simulation, and returns the ids of their shapes.
std::vector<std::string> AppendImage(SceneImage& image, std::string& record) {
  std::vector<std::string> ids;
  absl::flat_hash_map<const Shape*, uint32_t> indices;
  const ArchiveContents contents = Flatten(image, [&](const ShapePtr& shape) {
    const auto [index, is_new] = indices.try_emplace(shape.get(), ids.size());
    if (is_new) ids.push_back(ShapeUses::Source(shape).id);
    return index->second;
  });
  image.saved.bodies = std::vector<Body>();
  image.saved.history = std::vector<SavedStep>();
  image.saved.simulation = SavedSimulation();
  AppendInPlace(record, kContents, [&] { AppendContents(contents, record); });
  AppendField(record, kShapes, absl::StrJoin(ids, " "));
  return ids;
}

SharedBytes Owning(std::string bytes) {
  auto owner = std::make_shared<const std::string>(std::move(bytes));
  return {owner, *owner};
}

absl::Status Damaged(absl::string_view how) {
  return absl::DataLossError(absl::StrCat("its checkpoint ", how));
}

struct DecodedPart {
  SceneImage image;
  std::vector<std::string> shapes;
  uint64_t past_steps = 0;
  NumberedStep last_step;
};

absl::StatusOr<DecodedPart> DecodePart(std::string bytes, ShapeLender lend) {
  DecodedPart part;
  std::string flat, ids, request, response;
  const absl::Status read = ReadSceneRecord(bytes, [&](FieldReader& fields) {
    fields.Read(kContents, flat);
    fields.Read(kShapes, ids);
    fields.Read(kPastSteps, part.past_steps);
    fields.Read(kLastTick, part.last_step.tick);
    fields.Read(kRequest, request);
    fields.Read(kResponse, response);
  });
  if (!read.ok()) return Prefixed("its checkpoint ", read);
  std::string().swap(bytes);
  part.last_step.request = Owning(std::move(request));
  part.last_step.response = Owning(std::move(response));

  const std::optional<ArchiveContents> contents = ParseContents(flat);
  if (!contents) {
    return absl::FailedPreconditionError("its checkpoint was written by a newer release");
  }
  std::string().swap(flat);
  part.shapes = absl::StrSplit(ids, ' ', absl::SkipEmpty());
  const absl::StatusOr<std::vector<ShapePtr>> shapes = lend(part.shapes);
  if (!shapes.ok()) return shapes.status();
  std::optional<SceneImage> image = Unflatten(*contents, *shapes);
  if (!image) return Damaged("has bodies, steps and shapes that do not fit together");
  part.image = *std::move(image);
  return part;
}

}  // namespace

size_t CheckpointUpdate::byte_count() const {
  size_t count = 0;
  for (const CheckpointPart& part : parts) count += part.bytes.size();
  return count;
}

CheckpointUpdate EncodeCheckpoint(const LiveCopy& copy, const CheckpointOutline& stored) {
  SceneImage image = ImageOf(copy);
  const auto tick = static_cast<int64_t>(image.saved.tick);
  const uint64_t past_steps = copy.core.past_steps();
  // Without a past, a history is only the velocities, and stays with the present.
  std::vector<SavedStep> stretch;
  if (past_steps > 0) stretch.swap(image.saved.history);

  CheckpointUpdate update;
  update.outline.tick = image.saved.tick;
  update.first_kept = std::max<int64_t>(tick - static_cast<int64_t>(past_steps) + 2, 1);
  update.last_kept = static_cast<int64_t>(stored.tick.value_or(0));
  std::ranges::copy_if(stored.stretches, std::back_inserter(update.outline.stretches),
                       [&](const auto& kept) { return kept.last_tick >= update.first_kept; });

  update.parts.push_back(
      {0, WriteSceneRecord([&](std::string& record) {
         update.shapes = AppendImage(image, record);
         const NumberedStep& last = copy.last_step;
         AppendField(record, kPastSteps, past_steps);
         AppendField(record, kLastTick, last.tick);
         AppendInPlace(record, kRequest, [&] { absl::StrAppend(&record, last.request.bytes); });
         AppendInPlace(record, kResponse, [&] { absl::StrAppend(&record, last.response.bytes); });
       })});
  if (stretch.size() > 1) {
    image.saved.history = std::move(stretch);
    update.parts.push_back({tick, WriteSceneRecord([&](std::string& record) {
                              update.outline.stretches.push_back(
                                  {tick, AppendImage(image, record)});
                            })});
  }
  for (const CheckpointOutline::Stretch& kept : update.outline.stretches) {
    update.shapes.insert(update.shapes.end(), kept.shapes.begin(), kept.shapes.end());
  }
  return update;
}

absl::Status WriteCheckpoint(Connection& connection, absl::string_view scene,
                             const CheckpointUpdate& update) {
  HULLWIRE_RETURN_IF_ERROR(DeleteParts(connection, scene, update.first_kept, update.last_kept));
  for (const CheckpointPart& part : update.parts) {
    HULLWIRE_RETURN_IF_ERROR(InsertPart(connection, scene, part));
  }
  return PinShapes(connection, scene, update.shapes);
}

absl::StatusOr<DecodedCheckpoint> DecodeCheckpoint(std::vector<CheckpointPart> parts,
                                                   ShapeLender lend) {
  if (parts.empty() || parts[0].number != 0) return Damaged("is missing");
  absl::StatusOr<DecodedPart> present = DecodePart(std::move(parts[0].bytes), lend);
  if (!present.ok()) return present.status();
  DecodedCheckpoint whole{std::move(present->image), present->last_step, {}};
  SavedScene& saved = whole.image.saved;
  whole.outline.tick = saved.tick;
  if (present->past_steps == 0) return whole;

  // Each stretch starts with the time of the step that ends the one before it.
  std::vector<SavedStep> steps;
  uint64_t last_tick = saved.tick;
  for (size_t i = 1; i < parts.size(); ++i) {
    absl::StatusOr<DecodedPart> part = DecodePart(std::move(parts[i].bytes), lend);
    if (!part.ok()) return part.status();
    std::vector<SavedStep>& added = part->image.saved.history;
    const bool is_first = steps.empty();
    if (added.empty() || (!is_first && last_tick + added.size() - 1 != part->image.saved.tick)) {
      return Damaged("has a gap in its history");
    }
    steps.insert(steps.end(), std::make_move_iterator(added.begin() + (is_first ? 0 : 1)),
                 std::make_move_iterator(added.end()));
    last_tick = part->image.saved.tick;
    whole.outline.stretches.push_back({parts[i].number, std::move(part->shapes)});
  }
  if (steps.empty()) steps.emplace_back().time = saved.time;
  if (last_tick != saved.tick || steps.size() < present->past_steps) {
    return Damaged("has a gap in its history");
  }
  steps.erase(steps.begin(), steps.end() - static_cast<ptrdiff_t>(present->past_steps));
  steps[0] = {steps[0].time, {}, {}, {}, {}};
  saved.history = std::move(steps);
  return whole;
}

}  // namespace hullwire::server
