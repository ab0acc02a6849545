# libFuzzer programs, on the sanitized core that its tests use. They take only the few sources of the
# server that decode and encode, so none needs gRPC or a database.
find_package(Protobuf MODULE REQUIRED)
find_package(absl CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)

# Not the comparisons too, which would slow the core's tests and are mostly of floats.
get_property(kernel_builds GLOBAL PROPERTY HULLWIRE_KERNEL_BUILDS)
list(REMOVE_ITEM kernel_builds avx512)
list(TRANSFORM kernel_builds PREPEND hullwire_kernels_)
foreach(target hullwire_core ${kernel_builds})
  target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endforeach()

set(messages)
foreach(name geometry collision simulation scenes shapes)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/hullwire/v1/${name})
  add_custom_command(
    OUTPUT ${stem}.pb.cc ${stem}.pb.h
    COMMAND protobuf::protoc -I. --cpp_out=${CMAKE_CURRENT_BINARY_DIR} hullwire/v1/${name}.proto
    DEPENDS ${PROJECT_SOURCE_DIR}/proto/hullwire/v1/${name}.proto
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/proto)
  list(APPEND messages ${stem}.pb.cc)
endforeach()
add_library(fuzz_messages STATIC ${messages})
target_compile_options(fuzz_messages PRIVATE -w -O0 -fno-sanitize=all)
target_include_directories(fuzz_messages SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(fuzz_messages PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzz_messages PUBLIC protobuf::libprotobuf hullwire::core absl::statusor
                                           absl::strings OpenSSL::Crypto)

set(decoders
    scenes/archive/contents.cc scenes/archive/envelope.cc scenes/archive/simulation_contents.cc
    store/canonical_form.cc store/recipe.cc store/records.cc store/sha256.cc telemetry/text.cc
    wire/collide_response.cc wire/collision.cc wire/geometry.cc wire/plain_geometry.cc
    wire/query_request.cc wire/recipes.cc wire/request.cc wire/scene_responses.cc
    wire/simulation_request.cc wire/step_request.cc)
list(TRANSFORM decoders PREPEND ${PROJECT_SOURCE_DIR}/server/)
add_library(fuzz_decoders STATIC ${decoders})
hullwire_unite(fuzz_decoders)
target_compile_options(fuzz_decoders PRIVATE -O0 -fsanitize=fuzzer-no-link)
target_link_libraries(fuzz_decoders PUBLIC fuzz_messages)

# Unoptimised code compiles in half the time, and an input spends its own in the core.
set(harness_options -O0 -Wno-missing-designated-field-initializers)
add_library(fuzz_harness OBJECT harness.cc message_mutator.cc messages.cc scene_requests.cc
                                served_scene.cc simulated_steps.cc zoo.cc)
hullwire_unite(fuzz_harness)
target_compile_options(fuzz_harness PRIVATE ${harness_options})
target_link_libraries(fuzz_harness PUBLIC fuzz_decoders)

add_custom_target(fuzzers)
foreach(name archive collide record scene shape)
  add_executable(fuzz_${name} ${name}_fuzzer.cc)
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                ${PROJECT_BINARY_DIR}/test-bin)
  target_compile_options(fuzz_${name} PRIVATE ${harness_options})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_harness)
  add_dependencies(fuzzers fuzz_${name})
  add_test(NAME fuzz_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh 5 ${name})
endforeach()
