# What all cross builds share. They can't use the host's packages, so they take the sources that
# prepare.sh unpacks, if those are there.
set(unpacked ${CMAKE_CURRENT_LIST_DIR}/../../build/sources)
if(EXISTS ${unpacked}/cjson)
  set(ORRERY_CJSON_SOURCE ${unpacked}/cjson CACHE PATH "A folder with cJSON.c")
  set(ORRERY_XXHASH_SOURCE ${unpacked}/xxhash CACHE PATH "A folder with xxhash.h")
endif()
