add_subdirectory(minimal)
if(UNIX) # the command line is written for POSIX
  add_subdirectory(cli)
endif()
