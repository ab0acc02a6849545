# One test program per folder of core/; oracles/ holds the slow answers that they share.
file(GLOB oracles CONFIGURE_DEPENDS oracles/*.cc)
set(libraries hullwire::core)
if(oracles)
  add_library(core_oracles STATIC ${oracles})
  target_compile_options(core_oracles PRIVATE $<$<CONFIG:Release>:-O2>)
  hullwire_precompile(core_oracles <gtest/gtest.h> <random>)
  target_include_directories(core_oracles PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(core_oracles PUBLIC hullwire::core GTest::gtest)
  list(APPEND libraries core_oracles)
endif()

# Drops from a list the files of tests that start no thread.
function(hullwire_keep_threaded variable)
  foreach(source ${${variable}})
    file(STRINGS ${source} threaded REGEX "WorkerPool|std::j?thread")
    if(source MATCHES "_test\\.cc$" AND NOT threaded)
      list(REMOVE_ITEM ${variable} ${source})
    endif()
  endforeach()
  if(NOT "${${variable}}" MATCHES "_test\\.cc")
    set(${variable} "")
  endif()
  set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

foreach(folder base math parallel kernels spatial shapes query dynamics scene)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cc)
  if(HULLWIRE_THREADED_TESTS_ONLY)
    hullwire_keep_threaded(sources)
  endif()
  if(sources)
    hullwire_test(core_${folder}_test SOURCES ${sources} LIBRARIES ${libraries})
  endif()
endforeach()

# The walk through public levels is skipped where they are absent.
set_source_files_properties(
  scene/queries/public_levels.cc PROPERTIES COMPILE_DEFINITIONS
                                            PUBLIC_MESHES="${PROJECT_SOURCE_DIR}/../shared/meshes")

if(CMAKE_BUILD_TYPE STREQUAL Release)
  add_executable(answer_digests answer_digests.cc)
  set_target_properties(answer_digests PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                  ${PROJECT_BINARY_DIR}/test-bin)
  target_compile_options(answer_digests PRIVATE -O1)
  target_link_libraries(answer_digests PRIVATE hullwire::core)

  # Sanitizers add symbols of their own.
  get_property(kernel_builds GLOBAL PROPERTY HULLWIRE_KERNEL_BUILDS)
  foreach(build ${kernel_builds})
    add_test(NAME core_${build}_symbols_test
             COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DNAMESPACE=${build}
                     "-DOBJECTS=$<TARGET_OBJECTS:hullwire_kernels_${build}>"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/kernels/private_symbols.cmake)
  endforeach()
endif()
