include(FetchContent)
FetchContent_Declare(orrery GIT_REPOSITORY ${ORRERY_URL} GIT_TAG main)
FetchContent_MakeAvailable(orrery)
