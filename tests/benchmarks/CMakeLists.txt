# One small program per engine, in bench-bin/. A peer that is not installed has none.
# The target `benchmarks` builds them all.
set(HULLWIRE_PEERS "" CACHE PATH "The conda-forge environment that holds the benchmark's peers")

add_custom_target(benchmarks)
add_library(
  bench_rounds STATIC adapters/invocation.cc adapters/pair_workload.cc adapters/pile_workload.cc
                      adapters/rounds.cc adapters/scene_workload.cc adapters/set_workload.cc)
target_include_directories(bench_rounds PUBLIC adapters)

# An adapter is a source file or a folder of them.
function(hullwire_adapter engine)
  file(GLOB sources CONFIGURE_DEPENDS adapters/${engine}.cc adapters/${engine}/*.cc)
  add_executable(bench_${engine} ${sources})
  set_target_properties(bench_${engine} PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                   ${PROJECT_BINARY_DIR}/bench-bin)
  target_link_libraries(bench_${engine} PRIVATE bench_rounds ${ARGN})
  add_dependencies(benchmarks bench_${engine})
endfunction()

hullwire_adapter(hullwire hullwire::core)
target_sources(bench_hullwire PRIVATE ../unit/core/oracles/allocation_count.cc)
target_include_directories(bench_hullwire PRIVATE ${PROJECT_SOURCE_DIR})
if(TARGET hullwire::client)
  hullwire_adapter(wire hullwire::client)
  find_package(absl CONFIG REQUIRED)
  hullwire_adapter(echo hullwire_proto absl::synchronization)
endif()

find_package(Bullet MODULE QUIET)
if(BULLET_FOUND)
  hullwire_adapter(bullet ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
  target_include_directories(bench_bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
endif()

# The rest are slow to compile and no test needs them, so only the benchmark's command asks for them.
if(NOT HULLWIRE_PEERS)
  return()
endif()

find_package(fcl CONFIG QUIET)
if(fcl_FOUND)
  hullwire_adapter(fcl fcl)
endif()

# Only the library is linked: its CMake file would put conda-forge's packages before Debian's.
if(EXISTS ${HULLWIRE_PEERS}/lib/libcoal.so)
  hullwire_adapter(coal ${HULLWIRE_PEERS}/lib/libcoal.so ${HULLWIRE_PEERS}/lib/libstdc++.so.6)
  target_include_directories(bench_coal SYSTEM PRIVATE ${HULLWIRE_PEERS}/include
                                                       ${HULLWIRE_PEERS}/include/eigen3)
endif()

# The package's CMake file fails its own version check, so these repeat the flags that built it.
if(EXISTS ${HULLWIRE_PEERS}/lib/libJolt.so)
  hullwire_adapter(jolt ${HULLWIRE_PEERS}/lib/libJolt.so ${HULLWIRE_PEERS}/lib/libstdc++.so.6)
  target_include_directories(bench_jolt SYSTEM PRIVATE ${HULLWIRE_PEERS}/include)
  target_compile_definitions(
    bench_jolt PRIVATE NDEBUG JPH_SHARED_LIBRARY JPH_CROSS_PLATFORM_DETERMINISTIC JPH_OBJECT_STREAM
                       JPH_USE_AVX2 JPH_USE_AVX JPH_USE_SSE4_1 JPH_USE_SSE4_2 JPH_USE_LZCNT
                       JPH_USE_TZCNT JPH_USE_F16C)
  target_compile_options(bench_jolt PRIVATE -mavx2 -mbmi -mpopcnt -mlzcnt -mf16c -mfpmath=sse
                                            -pthread -fno-rtti)
endif()
