find_package(absl CONFIG REQUIRED)
find_package(assimp CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(tinyxml2 CONFIG REQUIRED)

hullwire_sources(sources)
add_library(hullwire_mesh_files STATIC ${sources})
hullwire_unite(hullwire_mesh_files)
target_include_directories(hullwire_mesh_files PUBLIC ${PROJECT_SOURCE_DIR})
# As fast here as the next level, and quicker to compile.
target_compile_options(hullwire_mesh_files PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(
  hullwire_mesh_files PUBLIC absl::statusor
  PRIVATE absl::flat_hash_map absl::strings assimp::assimp nlohmann_json::nlohmann_json
          tinyxml2::tinyxml2)
