#pragma once

#include "hullwire/core/math/symmetric_matrix.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// The integral over a shape's volume of r times its transpose, with r measured from the centroid.
// Where a compound's children overlap, each counts. Its cost follows the number of faces.
Symmetric3<double> SecondMoments(const Shape& shape);

}  // namespace hullwire
