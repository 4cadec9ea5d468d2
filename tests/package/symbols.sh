#!/usr/bin/env bash
# Usage: symbols.sh HEADER_FOLDER SHARED_LIBRARY STATIC_LIBRARY
# Each library gives exactly the functions that the headers declare, and no variable.
set -euo pipefail

declared=$(cat "$1"/*.h | tr '\n' ' ' | grep -oE 'ORR_API [a-z][^;(#]*\(' |
    grep -oE '\w+\($' | sed 's/^/T /; s/($//' | sort)
grep -qx 'T orr_world_create' <<<"$declared"
if grep -v '^T orr_' <<<"$declared"; then exit 1; fi

expect_declared() {
    diff --label headers --label "$1" --unified=0 <(echo "$declared") \
        <(nm --extern-only --defined-only "$@" | awk 'NF == 3 { print $2, $3 }' | sort)
}

expect_declared "$2" --dynamic
expect_declared "$3"
