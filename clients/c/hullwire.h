// hullwire's C client. The comments of proto/hullwire/v1 give each field's meaning; these headers
// say only what differs. README.md gives the rules of memory, threads and growth.
#pragma once

#include "hullwire/c/client.h"
#include "hullwire/c/collision.h"
#include "hullwire/c/joints.h"
#include "hullwire/c/queries.h"
#include "hullwire/c/scenes.h"
#include "hullwire/c/shapes.h"
#include "hullwire/c/simulation.h"
#include "hullwire/c/values.h"
#include "hullwire/c/wheels.h"
