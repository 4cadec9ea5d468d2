# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}" "${clang_needs[@]}")

check() {
    ORRERY_PRESET=tsan ORRERY_TEST_LIGHT=1 ORRERY_TARGET=orrery-thread-tests tests/run.sh -R thread
}
