cmake_minimum_required(VERSION 3.21)
project(
  orrery
  VERSION 0.1.0
  DESCRIPTION "A headless space-simulation engine"
  LANGUAGES C)

option(ORRERY_EXAMPLES "Build the command line and the other examples" ${PROJECT_IS_TOP_LEVEL})
option(ORRERY_TESTS "Build the tests, if cmocka is there" ${PROJECT_IS_TOP_LEVEL})
option(ORRERY_BENCH "Build the benchmarks" OFF)
option(ORRERY_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(ORRERY_THREADS "Let a step use POSIX threads, where there are any" ON)
option(ORRERY_WERROR "Treat warnings as errors" OFF)
set(ORRERY_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(GNUInstallDirs)
include(lib/cmake/compiler.cmake)
include(lib/cmake/dependencies.cmake)

add_subdirectory(lib)
if(ORRERY_EXAMPLES)
  add_subdirectory(examples)
endif()
if(ORRERY_INSTALL)
  include(lib/cmake/install.cmake)
endif()
if(ORRERY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL) # it needs no cmocka, so that cross builds have it too
  add_subdirectory(tests/matrix EXCLUDE_FROM_ALL)
endif()
if(ORRERY_BENCH)
  add_subdirectory(bench)
endif()
