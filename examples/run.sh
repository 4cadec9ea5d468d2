#!/usr/bin/env bash
# Builds the orrery command and runs it with these arguments, or with `run --days 100`.
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../lib/cmake/prepare.sh"

preset=${ORRERY_PRESET:-release}
require "${build_needs[@]}"
build "$preset" orrery-cli
(($#)) || set -- run --days 100
exec "$root/build/$preset/bin/orrery" "$@"
