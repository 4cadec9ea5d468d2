# Checks of the libraries as a user gets them.
if(ORRERY_SANITIZE OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING)
  return()
endif()

add_test(NAME package.symbols
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/symbols.sh ${PROJECT_SOURCE_DIR}/include/orrery
                 $<TARGET_FILE:orrery> $<TARGET_FILE:orrery-static>)

if(ORRERY_INSTALL)
  add_test(NAME package.install
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/install.sh ${PROJECT_BINARY_DIR}
                   ${CMAKE_INSTALL_LIBDIR} $<BOOL:${ORRERY_EXAMPLES}>)
  set_tests_properties(package.install PROPERTIES ENVIRONMENT CC=${CMAKE_C_COMPILER})
endif()

add_test(NAME package.fetch COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/fetch.sh ${PROJECT_SOURCE_DIR})
set_tests_properties(package.fetch PROPERTIES ENVIRONMENT CC=${CMAKE_C_COMPILER} COST 100)
