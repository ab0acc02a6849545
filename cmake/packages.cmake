# `cpack` in the build folder makes a .deb and a tarball, both for the system that built them.
set(deploy ${PROJECT_SOURCE_DIR}/deploy)
set(CPACK_PACKAGE_CONTACT "The hullwire authors <packages@hullwire.invalid>"
    CACHE STRING "The maintainer that the .deb names")

# The packages' own components are outside a plain installation, which must not write to /etc.
function(hullwire_package_file component file destination)
  get_filename_component(folder ${destination} DIRECTORY)
  get_filename_component(name ${destination} NAME)
  install(FILES ${file} DESTINATION ${folder} RENAME ${name} COMPONENT ${component} EXCLUDE_FROM_ALL)
endfunction()

set(unit ${deploy}/systemd/hullwired.service)
set(settings ${deploy}/systemd/hullwired.toml)
hullwire_package_file(tarball ${unit} lib/systemd/system/hullwired.service)
hullwire_package_file(tarball ${deploy}/systemd/hullwire.sysusers lib/sysusers.d/hullwire.conf)
hullwire_package_file(tarball ${settings} share/hullwire/hullwired.toml)
hullwire_package_file(tarball ${PROJECT_SOURCE_DIR}/LICENSE share/doc/hullwire/LICENSE)

hullwire_package_file(deb ${unit} /lib/systemd/system/hullwired.service)
hullwire_package_file(deb ${settings} /etc/hullwire/hullwired.toml)
hullwire_package_file(deb ${deploy}/debian/copyright share/doc/hullwire/copyright)
hullwire_package_file(deb ${deploy}/debian/lintian-overrides share/lintian/overrides/hullwire)
hullwire_package_file(deb ${PROJECT_BINARY_DIR}/changelog.gz share/doc/hullwire/changelog.gz)

# The programs print their own completion scripts.
function(hullwire_completion program command shell destination)
  install(CODE "
    set(script \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/share/${destination}\")
    get_filename_component(folder \"\${script}\" DIRECTORY)
    file(MAKE_DIRECTORY \"\${folder}\")
    execute_process(COMMAND \"$<TARGET_FILE:${program}>\" ${command} ${shell}
                    OUTPUT_FILE \"\${script}\" COMMAND_ERROR_IS_FATAL ANY)
    file(CHMOD \"\${script}\" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)"
    COMPONENT completion EXCLUDE_FROM_ALL)
endfunction()
set(programs hullwire hullwired)
set(commands completion --completion)
foreach(program command IN ZIP_LISTS programs commands)
  hullwire_completion(${program} ${command} bash bash-completion/completions/${program})
  hullwire_completion(${program} ${command} zsh zsh/vendor-completions/_${program})
  hullwire_completion(${program} ${command} fish fish/vendor_completions.d/${program}.fish)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME hullwire-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "collision query server")
set(CPACK_PACKAGE_DESCRIPTION
    "Clients register shapes once, stream transforms over gRPC, and get collision
flags, distances, contact manifolds and times of impact. This package holds the
daemon, its systemd unit and the hullwire command.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/package_contents.cmake)
set(CPACK_HULLWIRE_BUILD ${PROJECT_BINARY_DIR})

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS adduser)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
foreach(file conffiles postinst postrm prerm)
  list(APPEND CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${deploy}/debian/${file})
endforeach()
include(CPack)
