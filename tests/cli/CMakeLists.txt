add_test(NAME examples.minimal COMMAND orrery-minimal)
set_tests_properties(examples.minimal PROPERTIES PASS_REGULAR_EXPRESSION
                                                 "day 10: +[1-9][0-9]* trips.*state hash [0-9a-f]+\n$")

find_package(Python3 COMPONENTS Interpreter)
if(NOT TARGET orrery-cli OR NOT Python3_FOUND)
  message(STATUS "The command's tests need the command and Python 3, so they are left out")
  return()
endif()

# Each test_<name>.py runs the real binary, and is one test called cli.<name>.
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(script ${scripts})
  string(REGEX REPLACE "test_(.*)\\.py" "cli.\\1" name ${script})
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${script}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT ORRERY=$<TARGET_FILE:orrery-cli>)
endforeach()
add_dependencies(orrery-thread-tests orrery-cli)
