# The CMake package's components, `core`, `client` and `c`, and `programs`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hullwire)
set(version_file ${PROJECT_BINARY_DIR}/hullwire-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMinorVersion)

# The target hullwire_NAME and any that follow, with the headers of `folder`.
function(hullwire_install_library name folder)
  foreach(target ${name} ${ARGN})
    set_target_properties(hullwire_${target} PROPERTIES EXPORT_NAME ${target})
    install(TARGETS hullwire_${target} EXPORT hullwire-${name} COMPONENT ${name})
  endforeach()
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}/ DESTINATION include/hullwire/${name}
          COMPONENT ${name} FILES_MATCHING PATTERN *.h
          REGEX "/clients/[a-z]+/(internal|examples|tests|__pycache__)$" EXCLUDE)
  install(EXPORT hullwire-${name} NAMESPACE hullwire:: FILE ${name}-targets.cmake
          DESTINATION ${package_folder} COMPONENT ${name})
  install(FILES ${PROJECT_SOURCE_DIR}/cmake/hullwire-config.cmake ${version_file}
          DESTINATION ${package_folder} COMPONENT ${name})
endfunction()

if(TARGET hullwire_core)
  hullwire_install_library(core core)
endif()
if(TARGET hullwire_client)
  hullwire_install_library(client clients/cpp proto)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/proto/hullwire DESTINATION include
          COMPONENT client FILES_MATCHING PATTERN *.h)
  hullwire_install_library(c clients/c)
endif()

foreach(program hullwired hullwire)
  if(TARGET ${program})
    install(TARGETS ${program} COMPONENT programs)
  endif()
endforeach()
if(HULLWIRE_PROGRAMS)
  include(${CMAKE_CURRENT_LIST_DIR}/packages.cmake)
endif()
