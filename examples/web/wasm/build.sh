#!/usr/bin/env bash
# Compiles the library to WebAssembly, and puts it and its types in src/engine/generated.
set -euo pipefail
# shellcheck source=examples/web/wasm/prepare.sh
source "$(dirname -- "$0")/prepare.sh"

require "${wasm_needs[@]}"
fetch_packages
fetch_sources
build wasm orrery-wasm

generated=$web/src/engine/generated
mkdir -p "$generated"
cp "$root/build/wasm/bin/orrery.wasm" "$generated"
cd "$web"
node --import tsx tools/declare.ts >"$generated/api.ts"
