#!/usr/bin/env bash
# Builds and runs the tests. Arguments go to ctest, as in `tests/run.sh -R galaxy`.
# ORRERY_PRESET picks a preset other than "release", and ORRERY_TARGET builds less than "all".
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../lib/cmake/prepare.sh"

preset=${ORRERY_PRESET:-release}
require "${build_needs[@]}" libcmocka-dev:cmocka.h python3:python3 g++:c++ pkg-config:pkg-config \
    locales:/usr/share/i18n/locales/de_DE
build "$preset" "${ORRERY_TARGET:-all}"
exec ctest --test-dir "$root/build/$preset" --parallel "$cores" --output-on-failure \
    --no-tests=error --timeout 600 "$@"
