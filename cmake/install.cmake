# Two components: `core`, the geometry library as a CMake package, and `programs`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hullwire)
set(version_file ${PROJECT_BINARY_DIR}/hullwire-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)

set_target_properties(hullwire_core PROPERTIES EXPORT_NAME core)
install(TARGETS hullwire_core EXPORT hullwire-targets COMPONENT core)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core/ DESTINATION include/hullwire/core COMPONENT core
        FILES_MATCHING PATTERN *.h)
install(EXPORT hullwire-targets NAMESPACE hullwire:: DESTINATION ${package_folder} COMPONENT core)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/hullwire-config.cmake ${version_file}
        DESTINATION ${package_folder} COMPONENT core)

foreach(program hullwired hullwire)
  if(TARGET ${program})
    install(TARGETS ${program} COMPONENT programs)
  endif()
endforeach()
