# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}")

check() {
    build strict all
    export ORRERY_PRESET=strict
    python3 -B -m unittest discover --start-directory tests/docs
    python3 -B tests/docs/run.py --stage manual
}
