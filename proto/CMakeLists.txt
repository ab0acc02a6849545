# Current protobuf has a config file that brings in Abseil; Debian 12's has only CMake's module.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf MODULE REQUIRED)
endif()
find_package(gRPC CONFIG REQUIRED)

file(GLOB contract CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} hullwire/v1/*.proto
     hullwire/admin/v1/*.proto)
set(generated)
foreach(file ${contract})
  string(REGEX REPLACE "\\.proto$" "" stem ${CMAKE_CURRENT_BINARY_DIR}/${file})
  list(APPEND generated ${stem}.pb.cc ${stem}.pb.h ${stem}.grpc.pb.cc ${stem}.grpc.pb.h)
endforeach()
add_custom_command(
  OUTPUT ${generated}
  COMMAND protobuf::protoc -I. --cpp_out=${CMAKE_CURRENT_BINARY_DIR}
          --grpc_out=${CMAKE_CURRENT_BINARY_DIR}
          --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin> ${contract}
  DEPENDS ${contract}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

add_library(hullwire_proto STATIC ${generated})
target_compile_options(hullwire_proto PRIVATE -w -O2)
target_include_directories(hullwire_proto SYSTEM PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>)
target_link_libraries(hullwire_proto PUBLIC gRPC::grpc++ protobuf::libprotobuf)
