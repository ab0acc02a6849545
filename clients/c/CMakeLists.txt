file(GLOB sources CONFIGURE_DEPENDS internal/*.cc)
add_library(hullwire_c SHARED ${sources})
add_library(hullwire::c ALIAS hullwire_c)
hullwire_unite(hullwire_c)
hullwire_public_headers(hullwire_c c)
set_target_properties(
  hullwire_c
  PROPERTIES OUTPUT_NAME hullwire SOVERSION 1
             LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib
             LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_compile_options(hullwire_c PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(hullwire_c PRIVATE hullwire::client)
# gRPC's threads outlive any client, so the library must never be unloaded.
target_link_options(hullwire_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                    LINKER:--no-undefined LINKER:--as-needed LINKER:-z,nodelete)
