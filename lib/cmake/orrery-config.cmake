# Gives orrery::orrery, the shared library, and orrery::static.

# Only the static library links to this, so a missing cJSON is no error here.
if(NOT TARGET orrery::cjson)
  find_library(ORRERY_CJSON_LIBRARY cjson)
  add_library(orrery::cjson INTERFACE IMPORTED)
  target_link_libraries(
    orrery::cjson INTERFACE $<IF:$<BOOL:${ORRERY_CJSON_LIBRARY}>,${ORRERY_CJSON_LIBRARY},cjson>)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/orrery-targets.cmake")

if(NOT TARGET orrery::orrery) # on a platform with no shared libraries
  add_library(orrery::orrery ALIAS orrery::static)
endif()
