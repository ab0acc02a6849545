// Gives a contact with a ghost normal that of a face instead, and the distance along it.
#pragma once

#include <optional>

#include "hullwire/core/query/parts/seams.h"

namespace hullwire::parts {

// Moving the other element by -distance * normal leaves the two just touching. Nothing if no face
// that is in the open has the other over it within `limit`.
std::optional<Separation> ContactOnFace(const ContactSide& side, const Separation& ghostly,
                                        const Ghost& ghost, double limit, PartWorkspace& workspace);

// Whether they are apart without their radii, by more than a crack between flush parts.
bool CoresAreApart(const ContactSide& side, double distance);

}  // namespace hullwire::parts
