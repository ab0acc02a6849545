# CPack reads this once for each kind of package.
set(own_files tarball)
if(CPACK_GENERATOR STREQUAL DEB)
  set(own_files deb)
  # Debian wants a changelog, and the history is in git. SOURCE_DATE_EPOCH sets the date.
  string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  set(changelog ${CPACK_HULLWIRE_BUILD}/changelog)
  file(WRITE ${changelog}
       "hullwire (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n"
       "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  execute_process(COMMAND gzip -9nf ${changelog} COMMAND_ERROR_IS_FATAL ANY)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS)
foreach(component programs completion ${own_files})
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_HULLWIRE_BUILD} hullwire ${component} /)
endforeach()
