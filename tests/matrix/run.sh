#!/usr/bin/env bash
# Shows that every platform computes the same bits: run.sh [TARGET]..., or all of them.
#
# The native command records some games. Each target must then replay them, write the same saves,
# and open the previous target's saves and go on to the same answers. A target is a CMake preset.
set -euo pipefail
# shellcheck source=tests/matrix/targets.sh
source "$(dirname -- "$0")/targets.sh"

record() {
    local preset=${ORRERY_PRESET:-release}
    build "$preset" orrery-cli
    ORRERY=$root/build/$preset/bin/orrery python3 -B "$root/tests/matrix/record.py" recorded
}

# try TARGET SAVES
try() (
    set -e
    describe_target "$1"
    build "$1" orrery-probe
    mkdir "$1"
    mapfile -t games < <(basename -s .journal recorded/*.journal)
    quietly "${launcher[@]}" "../$1/bin/$program" recorded "$2" "$1" "${games[@]}"
    diff --recursive --brief --exclude='*.journal' --exclude='*.requests' recorded "$1"
)

(($#)) || set -- "${all_targets[@]}"
gather_needs "$@"
require "${needs[@]}"
fetch_sources

rm -rf "$root/build/matrix"
mkdir -p "$root/build/matrix"
cd "$root/build/matrix"
record

set +e
saves=recorded status=0
for target; do
    try "$target" "$saves" # not as a condition, where `set -e` would be ignored inside it
    # shellcheck disable=SC2181
    if (($? == 0)); then
        echo "$target: the same, also from the saves of $saves"
        saves=$target
    else
        echo "$target: FAILED; its results are in build/matrix/$target"
        status=1
    fi
done
exit "$status"
