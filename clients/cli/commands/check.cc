// A file's shape stays in the store. Ids come from content, so the same shape may be another
// client's, or be in use by a check that runs beside this one: deleting it is never safe.
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <limits>

#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/commands/file_shape.h"
#include "clients/cli/commands/pair.h"
#include "clients/cli/files/mesh_file.h"
#include "clients/cli/output/contact_tables.h"
#include "clients/cli/output/json.h"
#include "clients/cli/text/parse.h"
#include "clients/cli/text/rename_field.h"
#include "hullwire/client/builders.h"

namespace hullwire::cli {
namespace {

using Words = std::array<std::string, 2>;

bool Exists(const std::string& path) {
  std::error_code error;
  // One that cannot be examined is left for the reader to explain.
  return std::filesystem::exists(path, error) || error == std::errc::permission_denied;
}

// A name may look like a file's, and a folder may be named like a shape.
bool IsFile(const std::string& word) { return HasMeshExtension(word) && Exists(word); }

struct Files {
  v1::RegisterShapesRequest request;
  // Per entry: 0 for A, 1 for B.
  std::vector<size_t> sides;
};

absl::StatusOr<Files> ReadFiles(const Words& words, const FileOptions& options) {
  Files files;
  for (size_t side = 0; side < words.size(); ++side) {
    const std::string& word = words[side];
    if (!IsFile(word)) {
      if (absl::Status status = CheckName(side == 0 ? "A" : "B", word); !status.ok()) return status;
      continue;
    }
    auto shape = FileShape(word, options);
    if (!shape.ok()) return shape.status();
    client::AddEntry(files.request, "", *std::move(shape));
    files.sides.push_back(side);
  }
  return files;
}

// Before any file is registered, so that a slip leaves nothing behind.
absl::Status CheckRegistered(const client::Client& client, const std::string& word) {
  // Unlike GetShape, a query about no pair does not send the whole definition back.
  v1::CollideRequest request = client::PairRequest(word, {}, word, {});
  client::SetPairs(request, {});
  absl::Status status = client.Collide(request).status();
  if (!absl::IsNotFound(status)) return RenameField(status, {{"bodies.shapes[0]", word}});
  if (Exists(word)) return ReadMeshFile(word).status();
  return absl::NotFoundError(word + ": no such file, and no shape has that name or id");
}

// The id of each file, and each other word as it is.
absl::StatusOr<Words> Register(const client::Client& client, const Words& words,
                               const Files& files) {
  for (size_t side = 0; side < words.size(); ++side) {
    if (std::ranges::count(files.sides, side) > 0) continue;
    if (absl::Status status = CheckRegistered(client, words[side]); !status.ok()) return status;
  }
  if (files.sides.empty()) return words;
  const auto infos = client.RegisterShapes(files.request);
  absl::Status status = infos.status();
  Words shapes = words;
  for (size_t entry = 0; entry < files.sides.size(); ++entry) {
    const size_t side = files.sides[entry];
    status = InTermsOfSource(status, entry, words[side]);
    if (infos.ok()) shapes[side] = infos->at(entry).id();
  }
  if (!status.ok()) return status;
  return shapes;
}

}  // namespace

absl::Status Check(const GlobalOptions& global, const CheckOptions& options) {
  const auto pair = ParsePair(options.pair);
  if (!pair.ok()) return pair.status();
  const Words words = {pair->shape_a(), pair->shape_b()};
  const FileOptions& reading = options.reading;
  const auto files = ReadFiles(words, reading);
  if (!files.ok()) return files.status();

  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  const auto shapes = Register(*client, words, *files);
  if (!shapes.ok()) return shapes.status();
  if (files->sides.empty() &&
      (reading.as || reading.scale || reading.max_vertices || reading.solid)) {
    return absl::InvalidArgumentError(
        "--as, --scale, --max-vertices and --solid are for files, and neither A nor B is one");
  }

  v1::CollideRequest request =
      client::PairRequest((*shapes)[0], pair->pose_a(), (*shapes)[1], pair->pose_b());
  request.set_margin(std::numeric_limits<float>::infinity());
  auto answer = Ask(*client, request);
  if (!answer.ok()) return answer.status();
  // At that margin everything hits, but the question is whether they touch.
  answer->margin = 0;
  answer->hit =
      std::ranges::any_of(answer->contacts.distances(), [](float gap) { return gap <= 0; });
  std::cout << (global.json ? CheckJson(*answer, *shapes) : CollisionTables(*pair, *answer));
  return absl::OkStatus();
}

}  // namespace hullwire::cli
