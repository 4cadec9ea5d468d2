#!/usr/bin/env bash
# Holds the library to what it has promised: see docs/saves.md.
#   run.sh       checks the pins
#   run.sh pin   checks them, and then pins what is new
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../../lib/cmake/prepare.sh"

preset=${ORRERY_PRESET:-release}
require "${build_needs[@]}" python3:python3 abigail-tools:abidiff
build "$preset" orrery-cli
build "$preset" orrery-static
export ORRERY=$root/build/$preset/bin/orrery PYTHONPATH=$root/tests/matrix
exec python3 -B "$root/tests/compatibility/pins.py" "$root/build/$preset/lib/liborrery.a" "$@"
