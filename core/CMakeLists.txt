find_package(Qhull CONFIG REQUIRED)
find_package(Threads REQUIRED)
find_package(xsimd CONFIG REQUIRED)

hullwire_sources(sources)
list(FILTER sources EXCLUDE REGEX "/kernels/stages/")
add_library(hullwire_core STATIC ${sources})
add_library(hullwire::core ALIAS hullwire_core)
hullwire_public_headers(hullwire_core core)
hullwire_precompile(hullwire_core)
# Batches change what is inlined, and a release should be the code that the benchmark measured.
if(CMAKE_BUILD_TYPE STREQUAL Sanitized)
  hullwire_unite(hullwire_core)
endif()
target_compile_features(hullwire_core PUBLIC cxx_std_20)
target_link_libraries(hullwire_core PRIVATE Qhull::qhull_r PUBLIC Threads::Threads)

# One build of the kernels, in the namespace `name`, with the compiler flags that follow.
function(hullwire_kernels name)
  set(target hullwire_kernels_${name})
  add_library(${target} OBJECT kernels/stages/collide_block.cc kernels/stages/search_trees.cc
                               kernels/stages/solve_motion.cc)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/include)
  target_link_libraries(${target} PRIVATE xsimd)
  target_compile_definitions(
    ${target} PRIVATE HULLWIRE_ISA=${name}
                      HULLWIRE_LANES_HEADER="hullwire/core/kernels/lanes/${name}.h")
  # Optimised in every configuration: a shared function left out of line here could be linked into
  # code that runs on a narrower processor. A test checks that none is.
  target_compile_options(${target} PRIVATE ${ARGN} $<$<NOT:$<CONFIG:Release>>:-O2>)
  # With these checks on every temporary register, one build takes five minutes. The scalar build
  # runs the same source under UBSan.
  if(CMAKE_BUILD_TYPE STREQUAL Sanitized)
    target_compile_options(${target} PRIVATE -fno-sanitize-address-use-after-scope)
    if(NOT name STREQUAL scalar)
      target_compile_options(${target} PRIVATE -fno-sanitize=undefined)
    endif()
  endif()
  # GCC 12 mistakes the undefined registers in its own intrinsics for faults.
  target_compile_options(
    ${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized -Wno-maybe-uninitialized>)
  target_sources(hullwire_core PRIVATE $<TARGET_OBJECTS:${target}>)
  set_property(GLOBAL APPEND PROPERTY HULLWIRE_KERNEL_BUILDS ${name})
endfunction()

hullwire_kernels(scalar)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  hullwire_kernels(sse42 -msse4.2 -mpopcnt)
  hullwire_kernels(avx2 -mavx2 -mbmi)
  hullwire_kernels(avx512 -mavx512f -mavx512cd -mavx512dq -mavx512bw -mavx512vl -mbmi)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  hullwire_kernels(neon)
endif()
