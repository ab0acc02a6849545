file(GLOB sources CONFIGURE_DEPENDS cpp/*.cc)
find_package(nlohmann_json CONFIG REQUIRED)
hullwire_test(client_test SOURCES ${sources} LIBRARIES hullwire::client nlohmann_json::nlohmann_json)
target_compile_definitions(client_test PRIVATE HULLWIRED="$<TARGET_FILE:hullwired>"
                                               CONFORMANCE="${PROJECT_SOURCE_DIR}/tests/conformance")
add_dependencies(client_test hullwired)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cc)
hullwire_test(cli_test SOURCES ${sources} LIBRARIES hullwire_commands)

file(GLOB sources CONFIGURE_DEPENDS cli/files/*.cc)
hullwire_test(mesh_files_test SOURCES ${sources} LIBRARIES hullwire_mesh_files core_oracles)
