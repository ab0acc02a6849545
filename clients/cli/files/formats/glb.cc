#include "clients/cli/files/formats/glb.h"

#include "clients/cli/files/formats/binary.h"
#include "clients/cli/files/formats/words.h"
#include "clients/cli/files/malformed.h"

namespace hullwire::cli {

absl::StatusOr<GltfParts> SplitGltf(std::string_view bytes) {
  const auto text = AsText(bytes);
  if (!text.ok()) return text.status();
  if (!text->starts_with("glTF")) return GltfParts{*text};

  constexpr size_t kHeaderSize = 12;
  constexpr size_t kChunkHeaderSize = 8;
  if (text->size() < kHeaderSize) return Malformed("is cut short within its header");
  const uint64_t version = Unsigned(text->substr(4, 4));
  if (version != 2) return Malformed("is GLB version ", version, "; only version 2 is read");
  const uint64_t size = Unsigned(text->substr(8, 4));
  if (size > text->size()) {
    return Malformed("is cut short: its header says ", size, " bytes, but it has ", text->size());
  }
  GltfParts parts;
  for (size_t start = kHeaderSize; start + kChunkHeaderSize <= size;) {
    const uint64_t length = Unsigned(text->substr(start, 4));
    const std::string_view type = text->substr(start + 4, 4);
    start += kChunkHeaderSize;
    if (length > size - start) return Malformed("is cut short: a chunk runs past the end");
    if (type == "JSON") parts.json = text->substr(start, length);
    if (type.starts_with("BIN")) parts.buffer = text->substr(start, length);
    start += length;
  }
  if (parts.json.empty()) return Malformed("has no JSON chunk");
  return parts;
}

}  // namespace hullwire::cli
