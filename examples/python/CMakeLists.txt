# What the wheel holds beside its Python sources: the library, its headers as cffi reads them, and
# the types of its views and commands.
cmake_minimum_required(VERSION 3.21)
project(orrery-python LANGUAGES C)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${root} orrery EXCLUDE_FROM_ALL)
find_package(Python REQUIRED COMPONENTS Interpreter)

# A wheel holds no symbolic links, so the library has one plain name on every platform.
set_property(TARGET orrery PROPERTY VERSION)
set_property(TARGET orrery PROPERTY SOVERSION)
set_target_properties(orrery PROPERTIES PREFIX lib SUFFIX .so EXCLUDE_FROM_ALL OFF)

target_sources(orrery PRIVATE stop.c)
target_include_directories(orrery PRIVATE ${root}include)
target_compile_definitions(orrery PRIVATE ORR_BUILDING_DLL)

file(GLOB headers CONFIGURE_DEPENDS ${root}include/orrery/*.h stop.h)
add_custom_command(
  OUTPUT _ffi.py
  COMMAND Python::Interpreter ${PROJECT_SOURCE_DIR}/tools/declare.py _ffi.py ${headers}
  DEPENDS tools/declare.py ${headers}
  VERBATIM)
add_custom_command(
  OUTPUT _methods.pyi
  COMMAND Python::Interpreter ${PROJECT_SOURCE_DIR}/tools/stubs.py _methods.pyi _ffi.py
          $<TARGET_FILE:orrery>
  DEPENDS tools/stubs.py _ffi.py orrery
  VERBATIM)
add_custom_target(declarations ALL DEPENDS _ffi.py _methods.pyi)

install(TARGETS orrery LIBRARY DESTINATION orrery RUNTIME DESTINATION orrery)
install(FILES ${PROJECT_BINARY_DIR}/_ffi.py ${PROJECT_BINARY_DIR}/_methods.pyi DESTINATION orrery)
