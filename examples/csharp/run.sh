#!/usr/bin/env bash
# Builds the library and the C# example, and runs it under Mono. Usage: run.sh [SEED]
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../../lib/cmake/prepare.sh"

preset=${ORRERY_PRESET:-release}
program=$root/build/$preset/orrery-csharp.exe
require "${build_needs[@]}" mono-mcs:mcs
build "$preset" orrery
quietly mcs -unsafe -warn:4 -warnaserror -out:"$program" "$root"/examples/csharp/*.cs
LD_LIBRARY_PATH=$root/build/$preset/lib exec mono "$program" "$@"
