#!/usr/bin/env bash
# Builds the desktop frontend and runs it. Usage: run.sh [SEED [PRESET [SAVE_FILE]]]
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../../lib/cmake/prepare.sh"

preset=${ORRERY_PRESET:-release}
require "${build_needs[@]}" "${desktop_needs[@]}"
build "$preset" orrery-desktop
exec "$root/build/$preset/bin/orrery-desktop" "$@"
