// Fitting a coarse convex mesh closely round a fine one.
#pragma once

#include <optional>
#include <span>

#include "hullwire/core/shapes/hull/convex_mesh.h"
#include "hullwire/core/shapes/hull/lattice.h"

namespace hullwire {

// The mesh scaled about its centre until it just holds the points, wherever they were before they
// were joggled. Canonical. Nothing if it would outgrow the lattice.
std::optional<ConvexMesh> ScaleToHold(const ConvexMesh& mesh, std::span<const LatticePoint> points);

// A canonical mesh that holds `inner` and has no more vertices than `outer`: that is scaled to fit,
// and each vertex then sinks as far as `inner` lets it.
std::optional<ConvexMesh> Tighten(const ConvexMesh& outer, const ConvexMesh& inner);

}  // namespace hullwire
