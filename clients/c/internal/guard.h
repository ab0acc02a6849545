// Inside the library a failure is an exception. Guard is the one place where it becomes a code.
#pragma once

#include <utility>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "hullwire/c/internal/handles.h"

namespace hullwire::c {

struct Failure {
  absl::Status status;
};

[[noreturn]] void Refuse(const std::string& argument, const std::string& cause);

inline void Check(const absl::Status& status) {
  if (!status.ok()) throw Failure{status};
}

template <class T>
T Take(absl::StatusOr<T> value) {
  Check(value.status());
  return *std::move(value);
}

template <class T>
T& Need(T* pointer, const char* argument) {
  if (pointer == nullptr) Refuse(argument, "is null");
  return *pointer;
}

// Runs `work`, and leaves any message in `result`.
hw_code Guard(hw_result* result, absl::FunctionRef<void()> work) noexcept;

// The same for a call that has an answer. A null `answer` is refused before anything is done.
template <class T, class Work>
hw_code Guard(T** answer, hw_result* result, Work work) noexcept {
  if (answer != nullptr) *answer = nullptr;
  return Guard(result, [&] {
    T*& place = Need(answer, "the pointer for the answer");
    place = work();
  });
}

// 0: the default.
client::CallOptions Within(double timeout, const char* argument = "timeout");

template <class Stream>
Stream& StreamOf(hw_stream* stream) {
  Stream* typed = std::get_if<Stream>(&Need(stream, "stream").stream);
  if (typed == nullptr) Refuse("stream", "was opened for another kind of request");
  return *typed;
}

}  // namespace hullwire::c
