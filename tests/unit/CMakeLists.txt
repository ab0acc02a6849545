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
  list(LENGTH test_SOURCES count)
  if(count GREATER 3)
    hullwire_precompile(${name} <gmock/gmock.h> <gtest/gtest.h> <random>)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endfunction()

add_subdirectory(core)
if(NOT HULLWIRE_CORE_ONLY)
  add_subdirectory(server)
  add_subdirectory(clients)
endif()
