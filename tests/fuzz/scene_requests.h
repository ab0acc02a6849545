// Valid requests of a small scene, for seeds.
#pragma once

#include <string>

#include "tests/fuzz/messages.h"

namespace hullwire::fuzz {

// The first puts the bodies, and later ones move them, or remove and put one.
std::string SomeStep(bool is_first, Random& random);
// About `time`.
std::string SomeQuery(double time, Random& random);

}  // namespace hullwire::fuzz
