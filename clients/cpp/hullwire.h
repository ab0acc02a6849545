// The whole client.
#pragma once

#include "hullwire/client/builders.h"
#include "hullwire/client/client.h"
#include "hullwire/client/contacts.h"
#include "hullwire/client/scene_builders.h"
#include "hullwire/client/scene_views.h"
#include "hullwire/client/simulation_builders.h"
#include "hullwire/client/simulation_views.h"
