#!/usr/bin/env bash
# Builds the orrery command and runs it with these arguments, or with `run --days 100`.
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../lib/cmake/prepare.sh"

require "${build_needs[@]}"
build release orrery-cli
(($#)) || set -- run --days 100
exec "$root/build/release/bin/orrery" "$@"
