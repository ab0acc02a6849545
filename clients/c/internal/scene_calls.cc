// The functions of scenes.h.
#include <istream>
#include <sstream>

#include "hullwire/c/internal/reading.h"
#include "hullwire/c/internal/simulation_reading.h"
#include "hullwire/c/internal/views.h"
#include "hullwire/client/scene_builders.h"

namespace hullwire::c {
namespace {

const client::Scene& SceneOf(const hw_scene* handle) { return Need(handle, "scene").scene; }

hw_scene* Handle(const client::Scene& scene) {
  return new hw_scene{scene, WithoutNuls(scene.name())};
}

v1::SceneOptions ReadOptions(const hw_scene_options* given) {
  if (given == nullptr) return {};
  const hw_scene_options known = Sized(given, "options");
  v1::SceneOptions options =
      client::SceneWith({known.margin, known.history_seconds, known.extrapolation_seconds,
                         known.dynamic_contacts_only, known.idle_seconds, known.durable});
  FillSimulated(known, options);
  return options;
}

// Reads the caller's bytes where they are.
class BorrowedBytes : public std::streambuf {
 public:
  BorrowedBytes(const uint8_t* bytes, size_t count) {
    char* first = const_cast<char*>(reinterpret_cast<const char*>(bytes));
    setg(first, first, first + count);
  }
};

}  // namespace

// With C linkage, these are the global functions that the header declares.
extern "C" {

hw_code hw_create_scene(const hw_client* client, const char* name, const hw_scene_options* options,
                        double timeout, hw_scene** scene, hw_result* result) {
  return Guard(scene, result, [&] {
    return Handle(Take(Need(client, "client")
                           .client.CreateScene(Text(name), ReadOptions(options), Within(timeout))));
  });
}

hw_code hw_open_scene(const hw_client* client, const char* name, double timeout, hw_scene** scene,
                      hw_result* result) {
  return Guard(scene, result, [&] {
    return Handle(Take(Need(client, "client").client.OpenScene(Text(name), Within(timeout))));
  });
}

hw_code hw_unnumbered_scene(const hw_scene* scene, hw_scene** unnumbered, hw_result* result) {
  return Guard(unnumbered, result, [&] { return Handle(SceneOf(scene).Unnumbered()); });
}

hw_code hw_delete_scene(const hw_scene* scene, double timeout, hw_result* result) {
  return Guard(result, [&] { Check(SceneOf(scene).Delete(Within(timeout))); });
}

void hw_scene_free(hw_scene* scene) { delete scene; }

const char* hw_scene_name(const hw_scene* scene) {
  return scene == nullptr ? "" : scene->name.c_str();
}

hw_code hw_get_scene(const hw_scene* scene, bool include_bodies, double timeout,
                     const hw_scene_info** info, hw_result* result) {
  return Guard(info, result, [&] {
    if (include_bodies) {
      result->scene = Take(SceneOf(scene).Bodies(Within(timeout)));
    } else {
      result->scene.Clear();
      *result->scene.mutable_info() = Take(SceneOf(scene).Info(Within(timeout)));
    }
    return Views(*result).Of(result->scene);
  });
}

hw_code hw_list_scenes(const hw_client* client, double timeout, const hw_scene_list** list,
                       hw_result* result) {
  return Guard(list, result, [&] {
    const auto scenes = Take(Need(client, "client").client.ListScenes(Within(timeout)));
    return Views(*result).Of(scenes);
  });
}

hw_code hw_export_scene(const hw_scene* scene, bool include_history, double timeout,
                        const hw_bytes** archive, hw_result* result) {
  return Guard(archive, result, [&] {
    std::ostringstream bytes;
    Check(SceneOf(scene).Export(bytes, {.include_history = include_history}, Within(timeout)));
    result->archive = std::move(bytes).str();
    return Views(*result).OfArchive(result->archive);
  });
}

hw_code hw_import_scene(const hw_client* client, const uint8_t* archive, size_t count,
                        const char* name, double timeout, hw_scene** scene, hw_result* result) {
  return Guard(scene, result, [&] {
    if (count > 0) Need(archive, "archive");
    BorrowedBytes bytes(archive, count);
    std::istream stream(&bytes);
    return Handle(
        Take(Need(client, "client").client.ImportScene(stream, Text(name), Within(timeout))));
  });
}

hw_code hw_step(const hw_scene* scene, const hw_step_request* request, double timeout,
                const hw_step_response** response, hw_result* result) {
  return Guard(response, result, [&] {
    Check(SceneOf(scene).Step(Read(request, result->step_request), result->step_response,
                              Within(timeout)));
    return Views(*result).Of(result->step_response);
  });
}

hw_code hw_stream_step(const hw_scene* scene, hw_stream** stream, hw_result* result) {
  return Guard(stream, result, [&] { return new hw_stream{SceneOf(scene).StreamStep()}; });
}

hw_code hw_send_step(hw_stream* stream, const hw_step_request* request, double timeout,
                     hw_result* result) {
  return Guard(result, [&] {
    Check(StreamOf<client::StepStream>(stream).Send(Read(request, result->step_request),
                                                    Within(timeout)));
  });
}

hw_code hw_receive_step(hw_stream* stream, double timeout, const hw_step_response** response,
                        hw_result* result) {
  return Guard(response, result, [&] {
    Check(StreamOf<client::StepStream>(stream).Receive(result->step_response, Within(timeout)));
    return Views(*result).Of(result->step_response);
  });
}

hw_code hw_query(const hw_scene* scene, const hw_queries* queries, double timeout,
                 const hw_answers** answers, hw_result* result) {
  return Guard(answers, result, [&] {
    Check(SceneOf(scene).Query(Read(queries, result->query_request), result->query_response,
                               Within(timeout)));
    return Views(*result).Of(result->query_response);
  });
}

hw_code hw_stream_query(const hw_scene* scene, hw_stream** stream, hw_result* result) {
  return Guard(stream, result, [&] { return new hw_stream{SceneOf(scene).StreamQuery()}; });
}

hw_code hw_send_query(hw_stream* stream, const hw_queries* queries, double timeout,
                      hw_result* result) {
  return Guard(result, [&] {
    Check(StreamOf<client::QueryStream>(stream).Send(Read(queries, result->query_request),
                                                     Within(timeout)));
  });
}

hw_code hw_receive_query(hw_stream* stream, double timeout, const hw_answers** answers,
                         hw_result* result) {
  return Guard(answers, result, [&] {
    Check(StreamOf<client::QueryStream>(stream).Receive(result->query_response, Within(timeout)));
    return Views(*result).Of(result->query_response);
  });
}

hw_code hw_watch(const hw_scene* scene, bool include_bodies, double timeout, hw_watcher** watcher,
                 hw_result* result) {
  return Guard(watcher, result, [&] {
    return new hw_watcher{
        Take(SceneOf(scene).Watch({.include_bodies = include_bodies}, Within(timeout)))};
  });
}

hw_code hw_next_update(hw_watcher* watcher, double timeout, const hw_update** update,
                       hw_result* result) {
  return Guard(update, result, [&] {
    Check(Need(watcher, "watcher").watcher.Next(result->update, Within(timeout)));
    return Views(*result).Of(result->update);
  });
}

void hw_watcher_free(hw_watcher* watcher) { delete watcher; }

}  // extern "C"

}  // namespace hullwire::c
