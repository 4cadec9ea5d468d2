find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(ORRERY_SDL QUIET IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf)
endif()
find_file(ORRERY_DESKTOP_FONT DejaVuSans.ttf PATHS /usr/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts TTF DOC "The desktop frontend's font")
if(NOT ORRERY_SDL_FOUND OR NOT ORRERY_DESKTOP_FONT)
  message(STATUS "The desktop frontend needs SDL2, SDL2_ttf and a font, so it is left out")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(orrery-desktop ${sources})
target_compile_definitions(orrery-desktop PRIVATE FONT_FILE="${ORRERY_DESKTOP_FONT}"
                                                  _POSIX_C_SOURCE=200809L)
target_link_libraries(orrery-desktop PRIVATE orrery::orrery PkgConfig::ORRERY_SDL m)
