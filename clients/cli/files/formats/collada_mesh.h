#pragma once

#include "clients/cli/files/formats/xml.h"

namespace hullwire::cli {

// Reduces a <mesh> to its positions and one <polylist> that holds all of its faces.
absl::Status TidyColladaMesh(Element* mesh);

}  // namespace hullwire::cli
