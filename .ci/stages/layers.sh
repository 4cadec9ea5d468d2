# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}")

check() {
    build strict all
    python3 .ci/layers.py build/strict
}
