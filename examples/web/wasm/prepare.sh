# shellcheck shell=bash disable=SC2034
# What the web example needs on top of the library's own build.
# shellcheck source=lib/cmake/prepare.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../../lib/cmake/prepare.sh"

web=$root/examples/web
wasm_needs=(nodejs:node npm:npm cmake:cmake make:make clang:clang lld:wasm-ld llvm:llvm-ar
    dpkg-dev:dpkg-source wasi-libc:/usr/lib/wasm32-wasi/libc.a
    'libclang-rt-dev-wasm32:/usr/lib/llvm-*/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a')

fetch_packages() {
    [[ $web/node_modules/.package-lock.json -nt $web/package-lock.json ]] ||
        quietly npm ci --prefix "$web" --no-audit
}
