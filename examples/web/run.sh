#!/usr/bin/env bash
# Builds the game and serves it on loopback. Arguments such as `--port 8000` go to `vite preview`.
set -euo pipefail
cd "$(dirname -- "$0")"

wasm/build.sh
npm run --silent build -- --logLevel warn
exec node_modules/.bin/vite preview "$@"
