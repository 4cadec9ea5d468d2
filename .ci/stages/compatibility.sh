# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}" abigail-tools:abidiff)

check() {
    python3 -B -m unittest discover --start-directory tests/compatibility
    ORRERY_PRESET=strict tests/compatibility/run.sh
}
