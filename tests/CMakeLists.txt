find_path(ORRERY_CMOCKA_INCLUDE cmocka.h)
find_library(ORRERY_CMOCKA_LIBRARY cmocka)
if(NOT ORRERY_CMOCKA_INCLUDE OR NOT ORRERY_CMOCKA_LIBRARY)
  message(STATUS "cmocka was not found, so the tests are left out")
  return()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(orrery-test-support STATIC ${support})
target_include_directories(orrery-test-support PUBLIC .)
target_include_directories(orrery-test-support SYSTEM PUBLIC ${ORRERY_CMOCKA_INCLUDE})
target_link_libraries(orrery-test-support PUBLIC orrery-internal ${ORRERY_CMOCKA_LIBRARY})

# A locale with a decimal comma, built here and shown to every test through LOCPATH.
find_program(ORRERY_LOCALEDEF localedef)
find_file(ORRERY_LOCALE_SOURCE de_DE PATHS /usr/share/i18n/locales)
if(ORRERY_LOCALEDEF AND ORRERY_LOCALE_SOURCE)
  set(locales ${CMAKE_CURRENT_BINARY_DIR}/locales)
  add_custom_command(
    OUTPUT ${locales}/de_DE.UTF-8/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${locales}
    COMMAND ${ORRERY_LOCALEDEF} -i de_DE -f UTF-8 ${locales}/de_DE.UTF-8
    VERBATIM)
  add_custom_target(orrery-test-locale DEPENDS ${locales}/de_DE.UTF-8/LC_NUMERIC)
  add_dependencies(orrery-test-support orrery-test-locale)
  file(CONFIGURE OUTPUT locale.cmake CONTENT [[set(ENV{LOCPATH} "@locales@")]] @ONLY)
  set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/locale.cmake)
endif()

if(ORRERY_SANITIZE)
  set(light_optimisation -O0)
elseif(NOT MSVC)
  set(light_optimisation $<$<CONFIG:Release>:-O1>)
endif()

# Each <area>/test_<name>.c is one program, and one test called <area>.<name>.
add_custom_target(orrery-thread-tests)
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(program ${programs})
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${program})
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE orrery-test-support)
  # Compiling them takes longer than running them, as their time goes in the library.
  target_compile_options(${name} PRIVATE ${light_optimisation})
  add_test(NAME ${name} COMMAND ${name})
  if(name MATCHES thread)
    add_dependencies(orrery-thread-tests ${name})
  endif()
endforeach()

target_compile_definitions(orrery-test-support PRIVATE ORRERY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_custom_target(orrery-method-docs rpc.reference --write COMMENT "Writing docs/cli/methods.md")
add_custom_target(orrery-reliability clouds.calibration --write
                  COMMENT "Drawing docs/images/reliability.svg")
add_custom_target(orrery-rule-docs rules.generated --write
                  COMMENT "Writing data/schema.json and docs/modding/rule-keys.md")

add_subdirectory(package)
if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND ORRERY_SANITIZE MATCHES address)
  add_subdirectory(fuzz)
endif()
if(ORRERY_EXAMPLES)
  add_subdirectory(cli)
endif()
