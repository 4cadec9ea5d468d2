find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(orrery-internal STATIC ${sources})
target_include_directories(orrery-internal PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(orrery-internal PRIVATE ORRERY_THREADS=1
                                                   ORRERY_RELEASE="${PROJECT_VERSION}")
target_link_libraries(orrery-internal PUBLIC PkgConfig::CJSON Threads::Threads m)
