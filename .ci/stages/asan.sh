# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}" "${clang_needs[@]}")

check() {
    # The default of 256 MB spends much of each test in page faults.
    export ASAN_OPTIONS=quarantine_size_mb=32
    ORRERY_PRESET=asan ORRERY_TEST_LIGHT=1 tests/run.sh
}
