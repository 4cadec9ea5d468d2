# The libFuzzer targets, and a short run of each as a test. run.sh runs them for longer.

add_executable(fuzz.seeds seeds.c)
target_link_libraries(fuzz.seeds PRIVATE orrery-test-support)
add_test(NAME fuzz.seeds COMMAND fuzz.seeds seeds)
set_tests_properties(fuzz.seeds PROPERTIES FIXTURES_SETUP seeds)

add_library(orrery-fuzz-harness OBJECT harness.c text.c)
target_link_libraries(orrery-fuzz-harness PUBLIC orrery-test-support)
target_link_options(orrery-fuzz-harness PUBLIC -fsanitize=fuzzer LINKER:--wrap=rules_restore)

function(orrery_add_fuzzer name runs)
  add_executable(fuzz.${name} ${name}.c)
  target_compile_options(fuzz.${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz.${name} PRIVATE orrery-fuzz-harness)
  # Where the library reports no coverage, most seeds would be dropped as alike. New inputs go to
  # the first folder, which is the one that fuzz.seeds empties.
  add_test(NAME fuzz.${name} COMMAND fuzz.${name} -seed=1 -runs=${runs} -keep_seed=1 -reload=0
                                     -use_cmp=0 -entropic=0 -timeout=120 seeds/${name})
  set_tests_properties(fuzz.${name} PROPERTIES FIXTURES_REQUIRED seeds)
endfunction()

orrery_add_fuzzer(commands 300)
orrery_add_fuzzer(journals 500)
orrery_add_fuzzer(rpc 1000)
orrery_add_fuzzer(rules 150)
orrery_add_fuzzer(saves 2000)
