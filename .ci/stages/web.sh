# shellcheck shell=bash disable=SC2034,SC2154
# shellcheck source=examples/web/wasm/prepare.sh
source examples/web/wasm/prepare.sh
needs=("${test_needs[@]}" "${wasm_needs[@]}" "${relay_needs[@]}" chromium:chromium)

fetch() {
    fetch_packages
    fetch_sources
}

check() {
    build strict orrery-cli
    build strict orrery-relay
    cd "$web" || return
    npm run --silent engine
    npm run --silent lint &
    local linting=$!
    npm run --silent types
    wait "$linting"
    export ORRERY=$root/build/strict/bin/orrery ORRERY_RELAY=$root/build/strict/bin/orrery-relay
    npm run --silent test:engine
    npm run --silent test:relay
    (cd "$root" && ORRERY_PRESET=strict python3 -B tests/docs/run.py --stage web)
    npm run --silent --ignore-scripts test:browser # the manual's command has built the game
}
