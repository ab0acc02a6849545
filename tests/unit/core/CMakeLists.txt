# One test program per folder of core/; oracles/ holds the slow answers that they share.
file(GLOB oracles CONFIGURE_DEPENDS oracles/*.cc)
set(libraries hullwire::core)
if(oracles)
  add_library(core_oracles STATIC ${oracles})
  target_include_directories(core_oracles PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(core_oracles PUBLIC hullwire::core GTest::gtest)
  list(APPEND libraries core_oracles)
endif()

foreach(folder base math parallel kernels spatial shapes query scene)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cc)
  if(sources)
    hullwire_test(core_${folder}_test SOURCES ${sources} LIBRARIES ${libraries})
  endif()
endforeach()

# Sanitizers add symbols of their own.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  get_property(kernel_builds GLOBAL PROPERTY HULLWIRE_KERNEL_BUILDS)
  foreach(build ${kernel_builds})
    add_test(NAME core_${build}_symbols_test
             COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DNAMESPACE=${build}
                     "-DOBJECTS=$<TARGET_OBJECTS:hullwire_kernels_${build}>"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/kernels/private_symbols.cmake)
  endforeach()
endif()
