set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(HULLWIRE_WERROR "Treat compiler warnings as errors" OFF)

find_program(HULLWIRE_CCACHE ccache)
if(HULLWIRE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT DEFINED ENV{CCACHE_DISABLE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${HULLWIRE_CCACHE})
endif()

# A fused multiply-add rounds once, so it would give other bits on machines that have it.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow
                    $<$<BOOL:${HULLWIRE_WERROR}>:-Werror>)

# Lets the source include a library's headers by their installed path, "hullwire/NAME/...".
function(hullwire_public_headers target name)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/hullwire)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/include/hullwire/${name}
       SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
                                              $<INSTALL_INTERFACE:include>)
endfunction()

# Every .cc file below the calling folder.
function(hullwire_sources variable)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cc)
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
