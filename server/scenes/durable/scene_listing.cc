// The part of SceneDirectory that lists scenes.
#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "server/scenes/durable/scene_directory.h"
#include "server/scenes/durable/summary.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// A token holds the last name listed, so it stays good whatever is added or deleted.
constexpr absl::string_view kTokenPrefix = "after-";

// The least name that the page may have.
absl::StatusOr<std::string> StartOf(absl::string_view page_token) {
  if (page_token.empty()) return std::string();
  std::string after;
  if (absl::string_view rest = page_token;
      absl::ConsumePrefix(&rest, kTokenPrefix) && absl::WebSafeBase64Unescape(rest, &after)) {
    return after + '\0';
  }
  return absl::InvalidArgumentError(
      absl::StrCat("page_token ", Quoted(page_token), " is not from an earlier response"));
}

// Absent if a request for it would find nothing.
std::optional<SceneInfo> Describe(const SceneRow& row, const Replica& replica) {
  SceneInfo info = SummaryOf(row).info;
  if (const HoldingPtr holding = replica.holdings.Find(row.name)) {
    if (absl::IsNotFound(holding->scene->audience().ending())) return std::nullopt;
  } else if (replica.StandingOf(row).kind == Standing::Kind::kOrphaned) {
    if (!row.durable) return std::nullopt;
    ++info.epoch;
  }
  return info;
}

}  // namespace

absl::StatusOr<ScenePage> SceneDirectory::List(int32_t page_size, absl::string_view page_token,
                                               absl::string_view prefix) {
  if (page_size < 0 || std::cmp_greater(page_size, limits_.max_page_size)) {
    return absl::InvalidArgumentError(
        absl::StrCat("page_size is ", page_size, "; it must be from 0 to ", limits_.max_page_size));
  }
  const size_t count = page_size == 0 ? limits_.max_page_size : page_size;
  const absl::StatusOr<std::string> start = StartOf(page_token);
  if (!start.ok()) return start.status();
  const std::string first = std::max(*start, std::string(prefix));

  // One more than a page from each source tells whether there is another page.
  const auto rows = connections_.Use(
      [&](Connection& connection) { return ReadScenesFrom(connection, first, count + 1); });
  if (!rows.ok()) return rows.status();
  std::map<std::string, std::optional<SceneInfo>> found;
  for (const SceneRow& row : *rows) found[row.name] = Describe(row, replica_);
  for (const LiveScenePtr& scene : registry_.List(first, count + 1)) {
    std::optional<SceneInfo>& entry = found[scene->name()];
    if (auto info = scene->Describe(); info.ok()) entry = *std::move(info);
  }

  ScenePage page;
  size_t passed = 0;
  absl::string_view last;
  for (auto& [name, info] : found) {
    if (!absl::StartsWith(name, prefix)) break;
    if (passed++ == count) {
      page.next_token = absl::StrCat(kTokenPrefix, absl::WebSafeBase64Escape(last));
      break;
    }
    if (info) page.scenes.push_back(*std::move(info));
    last = name;
  }
  return page;
}

}  // namespace hullwire::server
