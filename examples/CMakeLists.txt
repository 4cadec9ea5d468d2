add_subdirectory(minimal)
add_subdirectory(desktop)
if(UNIX) # these are written for POSIX
  add_subdirectory(cli)
  add_subdirectory(relay)
endif()
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  add_subdirectory(web/wasm)
endif()
