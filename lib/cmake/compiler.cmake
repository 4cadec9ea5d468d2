# The compiler's flags for everything in this project. They don't reach a project that embeds it.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(MSVC)
  add_compile_options(/fp:precise /utf-8 /W3 $<$<BOOL:${ORRERY_WERROR}>:/WX>
                      $<$<C_COMPILER_ID:MSVC>:/experimental:c11atomics>
                      $<$<C_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  return()
endif()

# The same bits on every platform. These come after the user's own flags, and so overrule them.
add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno)
add_link_options(-fno-fast-math) # or loading the library would flush denormals to zero
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64")
  add_compile_options(-msse2 -mfpmath=sse) # the x87 unit rounds twice
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES s390 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_compile_options(-fexcess-precision=fast) # or in ISO C it works out floats as doubles
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wvla $<$<BOOL:${ORRERY_WERROR}>:-Werror>)
if(MINGW)
  add_compile_options(-Wno-float-conversion) # which its own isfinite sets off
endif()

if(ORRERY_SANITIZE)
  add_compile_options(-fsanitize=${ORRERY_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${ORRERY_SANITIZE})
endif()
