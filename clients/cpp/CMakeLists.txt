find_package(absl CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cc internal/*.cc)
add_library(hullwire_client STATIC ${sources})
add_library(hullwire::client ALIAS hullwire_client)
hullwire_public_headers(hullwire_client client)
hullwire_unite(hullwire_client)
hullwire_precompile(hullwire_client <absl/status/statusor.h> <google/protobuf/message.h>
                    <grpcpp/grpcpp.h>)
target_compile_features(hullwire_client PUBLIC cxx_std_20)
target_link_libraries(hullwire_client PUBLIC hullwire_proto absl::status absl::statusor absl::time
                                      PRIVATE absl::cord absl::strings)
# So that a plug-in, such as the C library, can hold them.
set_target_properties(hullwire_client hullwire_proto PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(HULLWIRE_TESTS)
  foreach(example falling_box shots_and_movement clearance conveyor)
    add_executable(${example} examples/${example}.cc)
    set_target_properties(${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                ${PROJECT_BINARY_DIR}/examples)
    target_compile_options(${example} PRIVATE -O0)
    target_link_libraries(${example} PRIVATE hullwire::client)
  endforeach()
endif()
