# Installs the libraries, the headers, the data and the files that build tools look for. Nothing
# installed names the prefix, so the tree can be moved.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/orrery)
set(generated ${PROJECT_BINARY_DIR}/package)

foreach(library orrery orrery-static)
  if(TARGET ${library})
    install(TARGETS ${library} EXPORT orrery INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endforeach()
install(DIRECTORY include/orrery TYPE INCLUDE)
install(DIRECTORY data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/orrery OPTIONAL)

install(EXPORT orrery NAMESPACE orrery:: FILE orrery-targets.cmake DESTINATION ${package_folder})
configure_file(lib/cmake/orrery-config.cmake ${generated}/orrery-config.cmake COPYONLY)
write_basic_package_version_file(${generated}/orrery-config-version.cmake
                                 COMPATIBILITY AnyNewerVersion)
install(FILES ${generated}/orrery-config.cmake ${generated}/orrery-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN ORRERY_SYSTEM_LIBRARIES " " pc_libraries)
if(NOT ORRERY_CJSON_SOURCE)
  # Not Requires.private, which would make users of the shared library install cJSON's headers.
  string(PREPEND pc_libraries "-lcjson ")
endif()
configure_file(lib/cmake/orrery.pc.in ${generated}/orrery.pc @ONLY)
install(FILES ${generated}/orrery.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
