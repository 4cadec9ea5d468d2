add_executable(orrery-minimal main.c)
target_link_libraries(orrery-minimal PRIVATE orrery::orrery)
