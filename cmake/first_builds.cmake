# Parsing the same headers again and again is most of a first build, so these functions share that
# work between sources. ccache does better on later builds, and does not mix with them.

if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(uncached OFF)
else()
  set(uncached ON)
endif()
option(HULLWIRE_UNITY "Compile the sources of a folder together" ${uncached})

function(hullwire_precompile target)
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    target_precompile_headers(
      ${target} PRIVATE <algorithm> <cmath> <memory> <optional> <span> <string> <variant> <vector>
      ${ARGN})
  endif()
endfunction()

# What a source defines outside any class or function. clang-format starts those lines at the margin.
function(hullwire_defined_names variable source)
  file(READ ${source} text)
  string(REGEX REPLACE "\n(namespace|template|using [A-Za-z0-9_: ]+;)[^\n]*" "" text "${text}")
  string(REPLACE "[[nodiscard]] " "" text "${text}")
  string(REGEX REPLACE ", (k[A-Z][A-Za-z0-9]* =)" "\nconstexpr auto \\1" text "${text}")
  string(REGEX REPLACE "[[;{=]| final| : " "(" text "${text}")
  string(REGEX MATCHALL "\n[A-Za-z][^\n(]*[ *&][A-Za-z0-9_]+ ?\\(" names "${text}")
  list(TRANSFORM names REPLACE ".*[ *&]([A-Za-z0-9_]+) ?\\($" "\\1")
  set(${variable} ${names} PARENT_SCOPE)
endfunction()

# Compiles a target's sources in batches, each from one folder. Two sources that define the same
# name go in different batches, so a file's private names stay its own.
function(hullwire_unite target)
  if(NOT HULLWIRE_UNITY)
    return()
  endif()
  set(most_sources 16)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    get_source_file_property(is_generated ${source} GENERATED)
    if(is_generated)
      continue()
    endif()
    cmake_path(ABSOLUTE_PATH source)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(READ ${source} text)
    # A macro that configures a header would come too late after a neighbour's include.
    if(text MATCHES "\n#define [^\n]*\n#include")
      continue()
    endif()
    hullwire_defined_names(names ${source})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    foreach(number RANGE 99)
      string(MAKE_C_IDENTIFIER ${folder}_${number} batch)
      set(others ${names_in_${batch}})
      list(REMOVE_ITEM others "" ${names})
      list(LENGTH sources_in_${batch} count)
      if(count LESS most_sources AND "${others}" STREQUAL "${names_in_${batch}}")
        break()
      endif()
    endforeach()
    list(APPEND names_in_${batch} ${names})
    list(APPEND sources_in_${batch} ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC would take a local for hiding another file's name, and each source for a header.
  target_compile_options(
    ${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-shadow -Wshadow=local -Wno-subobject-linkage>)
endfunction()
