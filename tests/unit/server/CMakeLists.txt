hullwire_sources(sources)
hullwire_test(server_tests SOURCES ${sources} LIBRARIES hullwire_server)
target_compile_definitions(
  server_tests PRIVATE HULLWIRE_FORMAT_1_DUMP="${CMAKE_CURRENT_SOURCE_DIR}/store/format_1.sql")
