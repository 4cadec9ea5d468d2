# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}")

check() {
    ORRERY_PRESET=strict tests/run.sh
}
