# Compiles data/ into the library. Included, this sets ORRERY_EMBEDDED_DATA to a generated source.
# Run as a script with DATA and OUTPUT, it writes that source.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  set(ORRERY_EMBEDDED_DATA ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)
  file(GLOB_RECURSE data_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.json)
  add_custom_command(
    OUTPUT ${ORRERY_EMBEDDED_DATA}
    COMMAND ${CMAKE_COMMAND} -DDATA=${PROJECT_SOURCE_DIR}/data -DOUTPUT=${ORRERY_EMBEDDED_DATA} -P
            ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${data_files} ${CMAKE_CURRENT_LIST_FILE}
    COMMENT "Embedding data/"
    VERBATIM)
  return()
endif()

file(READ ${DATA}/manifest.json manifest)
set(source "#include \"rules/embedded.h\"\n")

# Embeds the files that the manifest lists under `kind`, as the table embedded_<kind>.
function(embed kind)
  string(JSON count LENGTH "${manifest}" ${kind})
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    string(JSON path GET "${manifest}" ${kind} ${index})
    cmake_path(GET path STEM name)
    file(READ ${DATA}/${path} hex HEX)
    # Numbers, because MSVC limits the length of a string.
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(REPLACE "0x0a," "0x0a,\n" bytes "${bytes}")
    set(array ${kind}_${index})
    string(APPEND source "static const unsigned char ${array}[] = {\n${bytes}0};\n")
    string(APPEND rows
           "{\"${name}\", \"built-in ${path}\", (const char *)${array}, sizeof ${array} - 1},\n")
  endforeach()
  set(source "${source}const EmbeddedFile embedded_${kind}[] = {\n${rows}{0}};\n" PARENT_SCOPE)
endfunction()

embed(files)
embed(presets)
file(WRITE ${OUTPUT} "${source}")
