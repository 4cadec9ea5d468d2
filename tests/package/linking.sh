# shellcheck shell=bash
# What the checks of a user's project share.

# shellcheck disable=SC2034
consumer=$(dirname -- "${BASH_SOURCE[0]}")/consumer
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# check PROGRAM shared|static: it runs, and asks for the soname only if it is shared.
check() {
    "$1"
    local linked=static
    if [[ $(readelf --dynamic "$1") == *'[liborrery.so.0]'* ]]; then linked=shared; fi
    [[ $linked == "$2" ]]
}
