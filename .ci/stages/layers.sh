# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}")

check() {
    build strict all
    build strict orrery-probe # which `all` leaves out
    python3 .ci/layers.py build/strict
}
