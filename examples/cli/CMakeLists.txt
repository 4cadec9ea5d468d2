find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(orrery-cli ${sources})
set_target_properties(orrery-cli PROPERTIES OUTPUT_NAME orrery)
target_include_directories(orrery-cli PRIVATE .)
target_compile_definitions(orrery-cli PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64
                                              $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
target_link_libraries(orrery-cli PRIVATE orrery::static orrery-cjson Threads::Threads m)

if(ORRERY_INSTALL)
  install(TARGETS orrery-cli)
endif()
