#include "server/http/errors.h"

#include <array>

#include "absl/strings/str_cat.h"
#include "server/telemetry/status_names.h"
#include "server/telemetry/text.h"

namespace hullwire::server {

std::string ErrorJson(const absl::Status& failure) {
  return absl::StrCat(R"({"code":")", StatusName(failure), R"(","message":)",
                      JsonString(failure.message()), "}");
}

HttpResponse ErrorResponse(const absl::Status& failure) {
  // In the order of kStatusNames.
  constexpr std::array<unsigned, kStatusNames.size()> kStatuses = {
      200, 499, 500, 400, 504, 404, 409, 403, 429, 400, 409, 400, 501, 500, 503, 500, 401};
  return ErrorResponse(failure, kStatuses[static_cast<size_t>(failure.code())]);
}

HttpResponse ErrorResponse(const absl::Status& failure, unsigned status) {
  HttpResponse response{status, {{"Content-Type", "application/json"}}, ErrorJson(failure) + "\n"};
  if (absl::IsUnauthenticated(failure)) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

HttpResponse WrongMethod(const HttpRequest& request, const char* allowed) {
  HttpResponse response =
      ErrorResponse(absl::UnimplementedError(absl::StrCat(Quoted(request.path), " takes ", allowed,
                                                          ", not ", Quoted(request.method))),
                    405);
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace hullwire::server
