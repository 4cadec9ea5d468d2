find_package(Threads REQUIRED)

# Files, memory and messages, which the relay shares.
file(GLOB io_sources CONFIGURE_DEPENDS io/*.c)
add_library(orrery-cli-io STATIC ${io_sources})
target_include_directories(orrery-cli-io PUBLIC .)
target_compile_definitions(orrery-cli-io PUBLIC _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64
                                                $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
target_link_libraries(orrery-cli-io PUBLIC orrery::static orrery-cjson Threads::Threads m)

file(GLOB sources CONFIGURE_DEPENDS *.c galaxy/*.c sweep/*.c)
add_executable(orrery-cli ${sources})
set_target_properties(orrery-cli PROPERTIES OUTPUT_NAME orrery)
target_link_libraries(orrery-cli PRIVATE orrery-cli-io orrery-cjson)

option(ORRERY_MPI "Let a sweep run under mpirun, if MPI is there" ON)
if(ORRERY_MPI AND NOT CMAKE_CROSSCOMPILING)
  find_package(MPI QUIET COMPONENTS C)
endif()
if(MPI_C_FOUND)
  target_link_libraries(orrery-cli PRIVATE MPI::MPI_C)
endif()
set_source_files_properties(sweep/ranks.c PROPERTIES COMPILE_DEFINITIONS
                                                     ORRERY_MPI=$<BOOL:${MPI_C_FOUND}>)

if(ORRERY_INSTALL)
  install(TARGETS orrery-cli)
endif()
