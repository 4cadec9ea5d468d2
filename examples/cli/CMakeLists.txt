find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(orrery-cli ${sources})
set_target_properties(orrery-cli PROPERTIES OUTPUT_NAME orrery)
target_include_directories(orrery-cli PRIVATE .)
target_compile_definitions(orrery-cli PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64
                                              $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
target_link_libraries(orrery-cli PRIVATE orrery::static orrery-cjson Threads::Threads m)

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
