find_package(GTest REQUIRED)

# One test program from the given sources, run by ctest under the same name.
function(hullwire_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${test_SOURCES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  # Optimising test bodies fully costs more time to compile than it saves to run.
  target_compile_options(${name} PRIVATE -O1)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${test_LIBRARIES} GTest::gmock GTest::gtest_main)
  hullwire_unite(${name})
  list(LENGTH test_SOURCES count)
  if(count GREATER 10)
    hullwire_precompile(${name} <gmock/gmock.h> <gtest/gtest.h> <random>)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endfunction()

add_subdirectory(core)
if(NOT HULLWIRE_CORE_ONLY)
  add_subdirectory(server)
  add_subdirectory(clients)
elseif(HULLWIRE_THREADED_TESTS_ONLY)
  # The scenes' locking and the crew, without gRPC, which is not built for ThreadSanitizer.
  find_package(absl CONFIG REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS server/scenes/*.cc ${PROJECT_SOURCE_DIR}/server/scenes/*.cc)
  list(APPEND sources server/services/crew_test.cc ${PROJECT_SOURCE_DIR}/server/services/crew.cc)
  hullwire_test(server_scenes_test SOURCES ${sources} ${PROJECT_SOURCE_DIR}/server/telemetry/text.cc
                LIBRARIES hullwire::core absl::statusor absl::strings)
endif()
