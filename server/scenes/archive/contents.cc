#include "server/scenes/archive/contents.h"

#include <algorithm>

#include "server/store/bytes.h"

namespace hullwire::server {
namespace {

// No padding, whose bytes would be unwritten.
static_assert(sizeof(Pose) == 40 && sizeof(BodyRecord) == 80 && sizeof(StepRecord) == 32);

constexpr uint32_t kDurableField = 19;
// A checkpoint's parts are numbered by ticks, in a signed column.
constexpr uint64_t kMaxTick = uint64_t{1} << 62;

// Lists the fields that every archive has once, for writing and for reading.
void ForEachField(auto& contents, auto visit) {
  uint32_t number = 0;
  const auto in_order = [&](auto&... fields) { (visit(++number, fields), ...); };
  in_order(contents.name, contents.margin, contents.history_seconds, contents.extrapolation_seconds,
           contents.dynamic_contacts_only, contents.idle_seconds, contents.timekeeper,
           contents.tick, contents.time, contents.form_sizes, contents.forms, contents.bodies,
           contents.ignored, contents.steps, contents.moved, contents.poses_before, contents.ended,
           contents.begun);
}

// The same for those that follow `durable`, and are left out when they are empty.
void ForEachLaterField(auto& contents, auto visit) {
  uint32_t number = kDurableField;
  const auto in_order = [&](auto&... fields) { (visit(++number, fields), ...); };
  auto& simulation = contents.simulation;
  in_order(simulation.options, simulation.rigid_bodies, simulation.materials, simulation.rests,
           simulation.joints, simulation.wheels, simulation.manifolds);
}

template <class T>
void Append(const std::vector<T>& values, std::vector<T>& column) {
  column.insert(column.end(), values.begin(), values.end());
}

// Takes runs off the front of the columns, and notes whatever does not fit.
class Unflattener {
 public:
  Unflattener(const ArchiveContents& contents, std::span<const ShapePtr> shapes)
      : shapes_(shapes),
        ignored_(contents.ignored),
        moved_(contents.moved),
        poses_before_(contents.poses_before),
        ended_(contents.ended),
        begun_(contents.begun) {}

  std::vector<Body> ToBodies(std::span<const BodyRecord> records) {
    std::vector<Body> bodies;
    bodies.reserve(records.size());
    for (const BodyRecord& record : records) {
      fits_ &= record.shape < shapes_.size() &&
               record.type <= static_cast<uint16_t>(BodyType::kDynamic) &&
               record.detection <= static_cast<uint16_t>(Detection::kSpeculative) &&
               std::max(record.trigger, record.has_parent) <= 1;
      if (!fits_) break;
      bodies.push_back({record.id, shapes_[record.shape], record.pose,
                        static_cast<BodyType>(record.type), record.trigger != 0, record.layers,
                        record.mask, record.group, static_cast<Detection>(record.detection),
                        Take(ignored_, record.ignored_count), record.margin,
                        record.has_parent != 0 ? std::optional(record.parent) : std::nullopt});
    }
    return bodies;
  }

  SavedStep ToStep(const StepRecord& step) {
    return {step.time, Take(moved_, step.moved_count), Take(poses_before_, step.moved_count),
            ToBodies(Take(ended_, step.ended_count)), Take(begun_, step.begun_count)};
  }

  bool took_all() const {
    return fits_ && ignored_.empty() && moved_.empty() && poses_before_.empty() && ended_.empty() &&
           begun_.empty();
  }

 private:
  template <class T>
  std::vector<T> Take(std::span<const T>& column, size_t count) {
    fits_ &= count <= column.size();
    if (!fits_) return {};
    const std::span<const T> run = column.first(count);
    column = column.subspan(count);
    return {run.begin(), run.end()};
  }

  std::span<const ShapePtr> shapes_;
  std::span<const BodyId> ignored_;
  std::span<const BodyId> moved_;
  std::span<const Pose> poses_before_;
  std::span<const BodyRecord> ended_;
  std::span<const BodyId> begun_;
  bool fits_ = true;
};

}  // namespace

void AppendContents(const ArchiveContents& contents, std::string& out) {
  // For the fields' frames, and what a caller adds after them.
  size_t room = out.size() + 1024;
  const auto measure = [&](uint32_t /*number*/, const auto& field) {
    room += BytesOf(field).size();
  };
  ForEachField(contents, measure);
  ForEachLaterField(contents, measure);
  out.reserve(room);
  ForEachField(contents,
               [&](uint32_t number, const auto& field) { AppendField(out, number, field); });
  if (contents.durable != 0) AppendField(out, kDurableField, contents.durable);
  ForEachLaterField(contents, [&](uint32_t number, const auto& field) {
    if (!field.empty()) AppendField(out, number, field);
  });
}

std::optional<ArchiveContents> ParseContents(absl::string_view bytes) {
  ArchiveContents contents;
  FieldReader reader(bytes);
  bool has_all = true;
  ForEachField(contents,
               [&](uint32_t number, auto& field) { has_all &= reader.Read(number, field); });
  reader.Read(kDurableField, contents.durable);
  ForEachLaterField(contents, [&](uint32_t number, auto& field) { reader.Read(number, field); });
  if (!has_all || !reader.read_all()) return std::nullopt;
  return contents;
}

ArchiveContents Flatten(const SceneImage& image, FunctionRef<uint32_t(const ShapePtr&)> index_of) {
  const SavedScene& saved = image.saved;
  ArchiveContents contents;
  contents.name = image.name;
  contents.margin = saved.options.margin;
  contents.history_seconds = saved.options.history_seconds;
  contents.extrapolation_seconds = saved.options.extrapolation_seconds;
  contents.dynamic_contacts_only = static_cast<uint8_t>(saved.options.dynamic_contacts_only);
  contents.idle_seconds = image.idle_seconds;
  contents.durable = static_cast<uint8_t>(image.durable);
  contents.timekeeper = static_cast<uint8_t>(image.timekeeper);
  contents.tick = saved.tick;
  contents.time = saved.time;
  contents.simulation = FlattenSimulation(saved);

  const auto add_bodies = [&](const std::vector<Body>& bodies, std::vector<BodyRecord>& records) {
    for (const Body& body : bodies) {
      records.push_back(
          {body.pose, body.id, index_of(body.shape), body.layers, body.mask, body.group,
           body.parent.value_or(0), static_cast<uint32_t>(body.ignore.size()), body.margin,
           static_cast<uint16_t>(body.type), static_cast<uint16_t>(body.detection),
           static_cast<uint16_t>(body.trigger), static_cast<uint16_t>(body.parent.has_value())});
      Append(body.ignore, contents.ignored);
    }
  };
  add_bodies(saved.bodies, contents.bodies);
  for (const SavedStep& step : saved.history) {
    contents.steps.push_back({step.time, step.moved.size(), step.ended.size(), step.begun.size()});
    Append(step.moved, contents.moved);
    Append(step.poses_before, contents.poses_before);
    add_bodies(step.ended, contents.ended);
    Append(step.begun, contents.begun);
  }
  return contents;
}

std::optional<SceneImage> Unflatten(const ArchiveContents& contents,
                                    std::span<const ShapePtr> shapes) {
  const auto timekeeper = static_cast<Timekeeper>(contents.timekeeper);
  if (timekeeper > Timekeeper::kServer || contents.dynamic_contacts_only > 1 ||
      contents.durable > 1 || contents.tick > kMaxTick ||
      (timekeeper == Timekeeper::kUndecided) != (contents.tick == 0)) {
    return std::nullopt;
  }
  const SceneOptions options{contents.margin, contents.history_seconds,
                             contents.extrapolation_seconds, contents.dynamic_contacts_only != 0};
  Unflattener columns(contents, shapes);
  SceneImage image{contents.name,
                   contents.idle_seconds,
                   timekeeper,
                   {options, contents.tick, contents.time, columns.ToBodies(contents.bodies), {}},
                   contents.durable != 0};
  for (const StepRecord& step : contents.steps) image.saved.history.push_back(columns.ToStep(step));
  if (!columns.took_all() || !UnflattenSimulation(contents.simulation, image.saved)) {
    return std::nullopt;
  }
  return image;
}

}  // namespace hullwire::server
