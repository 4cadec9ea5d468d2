#!/usr/bin/env bash
# Builds and runs the tests. Arguments go to ctest, as in `tests/run.sh -R galaxy`.
# ORRERY_PRESET picks a preset other than "release", and ORRERY_TARGET builds less than "all".
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../lib/cmake/prepare.sh"

preset=${ORRERY_PRESET:-release}
require "${test_needs[@]}"
build "$preset" "${ORRERY_TARGET:-all}"
exec ctest --test-dir "$root/build/$preset" --parallel "$cores" --output-on-failure \
    --no-tests=error --timeout 600 "$@"
