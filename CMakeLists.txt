cmake_minimum_required(VERSION 3.21)
project(hullwire VERSION 0.1.0 LANGUAGES C CXX)

option(HULLWIRE_CORE_ONLY "Build the geometry library alone, without gRPC" OFF)
option(HULLWIRE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

include(cmake/build_settings.cmake)

add_subdirectory(core)
if(NOT HULLWIRE_CORE_ONLY)
  add_subdirectory(proto)
  add_subdirectory(server)
  add_subdirectory(clients/cpp)
  add_subdirectory(clients/cli)
endif()
if(HULLWIRE_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
endif()
