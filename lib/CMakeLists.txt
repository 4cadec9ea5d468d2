# The sources are compiled once, and linked three ways.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
include(rules/embed.cmake)
add_library(orrery-objects OBJECT ${sources} ${ORRERY_EMBEDDED_DATA})
set_target_properties(orrery-objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                C_VISIBILITY_PRESET hidden)
target_include_directories(orrery-objects PRIVATE . ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(
  orrery-objects PRIVATE ORR_BUILDING_DLL ORRERY_THREADS=$<BOOL:${ORRERY_THREADS}>
                         ORRERY_RELEASE="${PROJECT_VERSION}")
target_link_libraries(orrery-objects PRIVATE orrery-cjson orrery-xxhash)

set(objects $<TARGET_OBJECTS:orrery-objects>)
set(libraries ${ORRERY_SYSTEM_LIBRARIES})
if(ORRERY_CJSON_SOURCE)
  list(APPEND objects $<TARGET_OBJECTS:orrery-cjson>)
else()
  list(APPEND libraries $<BUILD_INTERFACE:${ORRERY_CJSON_LIBRARY}>
       $<INSTALL_INTERFACE:orrery::cjson>)
endif()

function(orrery_add_library target kind alias)
  add_library(${target} ${kind} ${ARGN})
  add_library(orrery::${alias} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${alias} LINKER_LANGUAGE C)
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE ${libraries})
endfunction()

# For tests, which may use internal headers and functions.
orrery_add_library(orrery-internal STATIC internal ${objects})
set_target_properties(orrery-internal PROPERTIES EXCLUDE_FROM_ALL ON)
target_include_directories(orrery-internal INTERFACE .)
target_link_libraries(orrery-internal INTERFACE orrery-cjson orrery-xxhash)

# Visibility means nothing to an archive, so its objects are joined into one whose internal names
# are made local. Names that start with __ are the compiler's own.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_LINKER AND CMAKE_OBJCOPY)
  set(sealed ${CMAKE_CURRENT_BINARY_DIR}/orrery-$<CONFIG>.o)
  add_custom_command(
    OUTPUT ${sealed}
    COMMAND ${CMAKE_LINKER} -r -o ${sealed} ${objects}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=orr_* --keep-global-symbol=__*
            ${sealed}
    DEPENDS orrery-objects orrery-cjson ${objects}
    COMMENT "Hiding the static library's internal names"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_compile_options(orrery-objects PRIVATE -fno-lto) # objcopy needs machine code
  orrery_add_library(orrery-static STATIC static ${sealed})
else()
  orrery_add_library(orrery-static STATIC static ${objects})
endif()
if(NOT MSVC) # where orrery.lib belongs to the DLL
  set_target_properties(orrery-static PROPERTIES OUTPUT_NAME orrery)
endif()

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
  orrery_add_library(orrery SHARED orrery ${objects})
  # The ABI only grows, so the soname never changes.
  set_target_properties(orrery PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)
else()
  add_library(orrery::orrery ALIAS orrery-static)
endif()
