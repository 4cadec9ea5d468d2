find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(orrery-test-support STATIC ${support})
target_include_directories(orrery-test-support PUBLIC .)
target_link_libraries(orrery-test-support PUBLIC orrery-internal PkgConfig::CMOCKA)

# Each <area>/test_<name>.c is one program, and one test called <area>.<name>.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(program ${programs})
  string(REGEX REPLACE "(.*)/test_(.*)\\.c" "\\1.\\2" name ${program})
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE orrery-test-support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
