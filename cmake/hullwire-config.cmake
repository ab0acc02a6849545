# find_package(hullwire) gives the target hullwire::core.
include(CMakeFindDependencyMacro)
find_dependency(Qhull CONFIG)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/hullwire-targets.cmake)
