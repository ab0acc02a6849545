// Jolt.h must come before Jolt's other headers.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include <string>

#include "jobs.h"

int main(int argc, char** argv) {
  namespace bench = hullwire::bench;
  JPH::RegisterDefaultAllocator();
  JPH::Factory factory;
  JPH::Factory::sInstance = &factory;
  JPH::RegisterTypes();
  bench::Invocation invocation(argc, argv);
  const std::string job = invocation.Peek("job");
  if (job == "steps") {
    bench::ServeSteps(invocation);
  } else if (job == "simulation") {
    bench::ServePile(invocation);
  } else if (job == "rays") {
    bench::ServeRays(invocation);
  } else {
    bench::ServePairs(invocation);
  }
}
