# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}" "${desktop_needs[@]}" "${clang_needs[@]}" clang-tidy:clang-tidy
    "${relay_needs[@]}" libgeos-dev:geos_c.h 'libopenmpi-dev:/usr/lib/*/openmpi/include/mpi.h*')

check() {
    configure asan
    # The filter drops the count of warnings in system headers.
    each_file '*.c' -- -n 4 -P "$cores" clang-tidy --quiet -p build/asan 2>&1 |
        sed '/ generated\.$/d'
}
