set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(orrery-bench-support STATIC probe.c)
target_include_directories(orrery-bench-support PUBLIC .)
target_compile_definitions(orrery-bench-support PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(orrery-bench-support PUBLIC orrery::static ${ORRERY_SYSTEM_LIBRARIES})

# Each file is one program, called bench-<name>.
file(GLOB programs CONFIGURE_DEPENDS probes/*.c peers/*.c)
add_custom_target(orrery-bench)
foreach(program ${programs})
  cmake_path(GET program STEM name)
  add_executable(bench-${name} ${program})
  target_link_libraries(bench-${name} PRIVATE orrery-bench-support)
  add_dependencies(orrery-bench bench-${name})
endforeach()
