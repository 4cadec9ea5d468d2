# A user's project, which knows Orrery only as an installed package or by its git URL.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C CXX)

if(ORRERY_URL)
  include(fetch.cmake)
else()
  find_package(orrery 0.1 REQUIRED)
endif()

foreach(language c cpp)
  add_executable(${language}-shared host.${language})
  target_link_libraries(${language}-shared PRIVATE orrery::orrery)
  add_executable(${language}-static host.${language})
  target_link_libraries(${language}-static PRIVATE orrery::static)
endforeach()
