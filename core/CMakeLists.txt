find_package(Qhull CONFIG REQUIRED)
find_package(Threads REQUIRED)

hullwire_sources(sources)
add_library(hullwire_core STATIC ${sources})
add_library(hullwire::core ALIAS hullwire_core)
hullwire_public_headers(hullwire_core core)
target_compile_features(hullwire_core PUBLIC cxx_std_20)
target_link_libraries(hullwire_core PRIVATE Qhull::qhull_r PUBLIC Threads::Threads)
