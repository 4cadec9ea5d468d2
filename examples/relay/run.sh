#!/usr/bin/env bash
# Builds the relay and runs it. See `run.sh --help`.
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../../lib/cmake/prepare.sh"

preset=${ORRERY_PRESET:-release}
require "${build_needs[@]}" "${relay_needs[@]}"
build "$preset" orrery-relay
exec "$root/build/$preset/bin/orrery-relay" "$@"
