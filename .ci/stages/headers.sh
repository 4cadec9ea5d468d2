# shellcheck shell=bash disable=SC2034,SC2154
needs=(clang:clang python3:python3)

check() {
    python3 .ci/headers.py
}
