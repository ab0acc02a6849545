find_package(absl CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

add_subdirectory(files)

# Everything else but main(), so that tests can link it.
hullwire_sources(sources)
list(FILTER sources EXCLUDE REGEX "/cli/(main\\.cc$|files/)")
add_library(hullwire_commands STATIC ${sources}
                                     ${PROJECT_SOURCE_DIR}/server/config/completion/completion.cc)
hullwire_unite(hullwire_commands)
hullwire_precompile(hullwire_commands <absl/status/statusor.h> <absl/strings/str_format.h>
                    <google/protobuf/message.h> <nlohmann/json.hpp>)
target_include_directories(hullwire_commands PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(hullwire_commands PRIVATE HULLWIRE_VERSION="${PROJECT_VERSION}")
# Nothing here is timed, and this level compiles in half the time.
target_compile_options(hullwire_commands PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(hullwire_commands PUBLIC hullwire::client hullwire_mesh_files
                                               nlohmann_json::nlohmann_json
                                        PRIVATE CLI11::CLI11 absl::strings absl::str_format)

add_executable(hullwire main.cc)
target_link_libraries(hullwire PRIVATE hullwire_commands)
