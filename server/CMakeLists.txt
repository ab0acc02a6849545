find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf MODULE REQUIRED)
endif()
find_package(gRPC CONFIG REQUIRED)
find_package(absl CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Http REQUIRED IMPORTED_TARGET libmicrohttpd gnutls)
# Its CMake package would also ask for the web server and client that we do not use.
pkg_check_modules(Prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
find_package(PostgreSQL REQUIRED)
find_package(spdlog CONFIG REQUIRED)
find_package(tomlplusplus CONFIG REQUIRED)
find_package(SQLite3 REQUIRED)
# Newer CMake has this name, and warns of the older one.
if(NOT TARGET SQLite3::SQLite3)
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated})
foreach(standard grpc/health/v1/health grpc/reflection/v1/reflection grpc/reflection/v1alpha/reflection)
  add_custom_command(
    OUTPUT ${generated}/${standard}.pb.cc ${generated}/${standard}.pb.h
    COMMAND protobuf::protoc -Iservices --cpp_out=${generated} ${standard}.proto
    DEPENDS services/${standard}.proto
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  list(APPEND standards ${generated}/${standard}.pb.cc)
endforeach()
set_source_files_properties(${standards} PROPERTIES COMPILE_OPTIONS "-w;-O1" SKIP_PRECOMPILE_HEADERS ON)
# CLI11 and toml++ take long to optimise, and run once.
set_source_files_properties(config/config_file.cc config/flags.cc
                            PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
# Not with the rest of proto/, which every client links.
set(contract ${PROJECT_SOURCE_DIR}/proto)
set(inspector ${generated}/hullwire/inspector/v1/inspector.pb)
add_custom_command(
  OUTPUT ${inspector}.cc ${inspector}.h
  COMMAND protobuf::protoc -I. --cpp_out=${generated} hullwire/inspector/v1/inspector.proto
  DEPENDS ${contract}/hullwire/inspector/v1/inspector.proto
  WORKING_DIRECTORY ${contract})
set_source_files_properties(${inspector}.cc PROPERTIES COMPILE_OPTIONS "-w;-O1" SKIP_PRECOMPILE_HEADERS ON)
# The inspector's built files, so that building the daemon needs no Node.
set(page ${PROJECT_SOURCE_DIR}/clients/inspector/dist)
file(GLOB page_files CONFIGURE_DEPENDS ${page}/*)
add_custom_command(
  OUTPUT ${generated}/page_files.cc
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${page} -DOUTPUT=${generated}/page_files.cc -P http/embed_page.cmake
  DEPENDS http/embed_page.cmake ${page_files}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

hullwire_sources(sources)
list(FILTER sources EXCLUDE REGEX "/app/(main|allocator)\\.cc$")
add_library(hullwire_server STATIC ${sources} ${standards} ${inspector}.cc ${generated}/page_files.cc)
hullwire_unite(hullwire_server)
hullwire_precompile(hullwire_server <absl/container/flat_hash_map.h> <absl/status/statusor.h>
                    <google/protobuf/message.h> <grpcpp/grpcpp.h>)
target_compile_options(hullwire_server PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(hullwire_server PUBLIC HULLWIRE_VERSION="${PROJECT_VERSION}")
target_include_directories(hullwire_server PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(hullwire_server SYSTEM PRIVATE ${generated})
target_link_libraries(
  hullwire_server
  PUBLIC hullwire::core hullwire_proto absl::flat_hash_map absl::statusor absl::strings
  PRIVATE absl::synchronization CLI11::CLI11 gRPC::grpc gRPC::grpc++
          nlohmann_json::nlohmann_json PkgConfig::Http
          OpenSSL::SSL PkgConfig::Prometheus PostgreSQL::PostgreSQL spdlog::spdlog SQLite3::SQLite3
          tomlplusplus::tomlplusplus)

add_executable(hullwired app/main.cc)
# A sanitizer brings its own allocator.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  target_sources(hullwired PRIVATE app/allocator.cc)
endif()
target_link_libraries(hullwired PRIVATE hullwire_server ${CMAKE_DL_LIBS})
install(TARGETS hullwired)
