#include "hullwire/c/internal/guard.h"

#include <exception>
#include <new>

#include "hullwire/c/internal/text.h"

namespace hullwire::c {
namespace {

hw_code Fail(hw_result& result, hw_code code, std::string_view message) noexcept {
  try {
    result.message = WithoutNuls(message);
  } catch (const std::bad_alloc&) {
    result.message.clear();
  }
  return code;
}

hw_code CodeOf(const absl::Status& status) {
  if (client::IsSceneLost(status)) return HW_SCENE_LOST;
  if (client::IsTicksLost(status)) return HW_TICKS_LOST;
  return static_cast<hw_code>(status.code());
}

}  // namespace

void Refuse(const std::string& argument, const std::string& cause) {
  throw Failure{absl::InvalidArgumentError(argument + " " + cause)};
}

hw_code Guard(hw_result* result, absl::FunctionRef<void()> work) noexcept {
  if (result == nullptr) return HW_INVALID_ARGUMENT;
  try {
    work();
    result->message.clear();
    return HW_OK;
  } catch (const Failure& failure) {
    const absl::Status& status = failure.status;
    return Fail(*result, CodeOf(status), {status.message().data(), status.message().size()});
  } catch (const std::bad_alloc&) {
    return Fail(*result, HW_RESOURCE_EXHAUSTED, "out of memory");
  } catch (const std::exception& error) {
    return Fail(*result, HW_INTERNAL, error.what());
  } catch (...) {
    return Fail(*result, HW_INTERNAL, "an unknown exception");
  }
}

client::CallOptions Within(double timeout, const char* argument) {
  if (!(timeout >= 0)) Refuse(argument, "is negative or NaN");
  return {.timeout = timeout == 0 ? std::nullopt : std::optional(absl::Seconds(timeout))};
}

}  // namespace hullwire::c
