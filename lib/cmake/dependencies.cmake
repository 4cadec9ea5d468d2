# Makes the targets orrery-cjson and orrery-xxhash. Each comes from a source folder if one is given,
# else from the system's package, else from a pinned release.

include(FetchContent)

set(ORRERY_CJSON_SOURCE "" CACHE PATH "A folder with cJSON.c, to use instead of a package")
set(ORRERY_XXHASH_SOURCE "" CACHE PATH "A folder with xxhash.h, to use instead of a package")

# Sets `folder` to a release's sources, without running its own CMake files.
function(orrery_fetch folder name repository tag)
  message(STATUS "No package of ${name} was found: fetching ${tag}")
  FetchContent_Declare(orrery_${name} GIT_REPOSITORY ${repository} GIT_TAG ${tag} GIT_SHALLOW ON
                                      SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(orrery_${name})
  set(${folder} ${orrery_${name}_SOURCE_DIR} PARENT_SCOPE)
endfunction()

if(NOT ORRERY_CJSON_SOURCE)
  find_path(ORRERY_CJSON_INCLUDE cjson/cJSON.h)
  find_library(ORRERY_CJSON_LIBRARY cjson)
  if(NOT ORRERY_CJSON_INCLUDE OR NOT ORRERY_CJSON_LIBRARY)
    orrery_fetch(ORRERY_CJSON_SOURCE cjson https://github.com/DaveGamble/cJSON.git v1.7.18)
  endif()
endif()

if(ORRERY_CJSON_SOURCE)
  set(headers ${PROJECT_BINARY_DIR}/cjson-include)
  configure_file(${ORRERY_CJSON_SOURCE}/cJSON.h ${headers}/cjson/cJSON.h COPYONLY)
  add_library(orrery-cjson OBJECT ${ORRERY_CJSON_SOURCE}/cJSON.c)
  set_target_properties(orrery-cjson PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                C_VISIBILITY_PRESET hidden)
  target_include_directories(orrery-cjson SYSTEM INTERFACE ${headers} ${headers}/cjson)
  # Without ENABLE_LOCALES it refuses "1.5" where the host's locale has a decimal comma.
  target_compile_definitions(orrery-cjson PRIVATE ENABLE_LOCALES PUBLIC CJSON_HIDE_SYMBOLS)
  target_compile_options(orrery-cjson PRIVATE -w)
else()
  add_library(orrery-cjson INTERFACE)
  target_include_directories(orrery-cjson SYSTEM INTERFACE ${ORRERY_CJSON_INCLUDE}
                                                           ${ORRERY_CJSON_INCLUDE}/cjson)
  target_link_libraries(orrery-cjson INTERFACE ${ORRERY_CJSON_LIBRARY})
endif()

# xxHash is compiled from its header.
if(NOT ORRERY_XXHASH_SOURCE)
  find_path(ORRERY_XXHASH_INCLUDE xxhash.h)
  if(ORRERY_XXHASH_INCLUDE)
    set(ORRERY_XXHASH_SOURCE ${ORRERY_XXHASH_INCLUDE})
  else()
    orrery_fetch(ORRERY_XXHASH_SOURCE xxhash https://github.com/Cyan4973/xxHash.git v0.8.2)
  endif()
endif()
add_library(orrery-xxhash INTERFACE)
target_include_directories(orrery-xxhash SYSTEM INTERFACE ${ORRERY_XXHASH_SOURCE})

# What the C library keeps apart, as plain flags that an installed package can repeat.
set(ORRERY_SYSTEM_LIBRARIES "")
if(UNIX)
  list(APPEND ORRERY_SYSTEM_LIBRARIES -lm)
endif()
if(ORRERY_THREADS)
  find_package(Threads)
  set(ORRERY_THREADS ${CMAKE_USE_PTHREADS_INIT})
  list(APPEND ORRERY_SYSTEM_LIBRARIES ${CMAKE_THREAD_LIBS_INIT})
endif()
