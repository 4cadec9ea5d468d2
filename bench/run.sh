#!/usr/bin/env bash
# Builds the benchmarks and runs them beside their peers. See `bench/run.sh --help`.
set -euo pipefail
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "$0")/../lib/cmake/prepare.sh"
# shellcheck source=examples/python/tools/environment.sh
source "$root/examples/python/tools/environment.sh"

require "${build_needs[@]}" "${relay_needs[@]}" nodejs:node npm:npm libgeos-dev:geos_c.h
[[ -d $root/bench/peers/node_modules ]] || quietly npm ci --prefix "$root/bench/peers"
build bench orrery-bench
build bench orrery-relay
"$root/examples/web/wasm/build.sh"
make_python_environment
python_work=$root/build/bench-python # the checks leave -O1 in the cache of theirs
install_python_package
exec python "$root/bench/main.py" "$@"
