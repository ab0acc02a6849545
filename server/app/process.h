// Settings of the whole process.
#pragma once

#include <chrono>

#include "server/config/settings.h"

namespace hullwire::server {

// Signals, the allocator, open files and gRPC's own log. It must run before any thread starts.
void PrepareProcess(const Settings& settings);

// Whether SIGTERM or SIGINT arrived within the time.
bool AwaitStopSignal(std::chrono::milliseconds timeout);

// Whether SIGHUP has arrived since this was last asked.
bool TakeReloadSignal();

// Gives the allocator's free pages back to the system.
void ReleaseFreeMemory();

}  // namespace hullwire::server
