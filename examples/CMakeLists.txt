add_subdirectory(minimal)
add_subdirectory(desktop)
if(UNIX) # the command line is written for POSIX
  add_subdirectory(cli)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  add_subdirectory(web/wasm)
endif()
