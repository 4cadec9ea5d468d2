# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}" "${clang_needs[@]}")

check() {
    ORRERY_PRESET=asan ORRERY_TEST_LIGHT=1 tests/run.sh
}
