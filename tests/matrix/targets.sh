# shellcheck shell=bash disable=SC2034,SC2154
# The targets of the matrix, for run.sh and for CI.
# shellcheck source=examples/web/wasm/prepare.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../../examples/web/wasm/prepare.sh"

all_targets=(debug clang-debug clang aarch64-clang aarch64 s390x windows wasm release)

# describe_target TARGET: sets `target_needs`, and the `launcher` that runs its `program`.
describe_target() {
    target_needs=("${build_needs[@]}" python3:python3 dpkg-dev:dpkg-source)
    launcher=()
    program=orrery-probe
    case $1 in
    release | debug | strict) ;;
    clang | clang-debug) target_needs+=(clang:clang) ;;
    asan) target_needs+=("${clang_needs[@]}") ;;
    aarch64) emulate aarch64 arm64 gcc-aarch64-linux-gnu:aarch64-linux-gnu-gcc ;;
    aarch64-clang)
        emulate aarch64 arm64 clang:clang binutils-aarch64-linux-gnu:aarch64-linux-gnu-ld \
            'libgcc-12-dev-arm64-cross:/usr/lib/gcc-cross/aarch64-linux-gnu/*/libgcc.a'
        ;;
    s390x) emulate s390x s390x gcc-s390x-linux-gnu:s390x-linux-gnu-gcc ;;
    windows)
        target_needs+=(gcc-mingw-w64-x86-64-win32:x86_64-w64-mingw32-gcc wine:wine
            wine64:/usr/lib/wine/wine64)
        launcher=(env "WINEPREFIX=$root/build/windows/wine" WINEDEBUG=-all wine)
        program=orrery-probe.exe
        ;;
    wasm)
        target_needs+=("${wasm_needs[@]}")
        launcher=(node --experimental-wasi-unstable-preview1 "$root/tests/matrix/wasi.mjs")
        ;;
    *)
        echo "There is no target '$1'. The targets are: ${all_targets[*]} strict asan" >&2
        return 2
        ;;
    esac
}

# emulate PROCESSOR DEBIAN_ARCHITECTURE NEED...
emulate() {
    target_needs+=("qemu-user:qemu-$1" "libc6-dev-$2-cross:/usr/$1-linux-gnu/lib/libc.a" "${@:3}")
    launcher=("qemu-$1" -L "/usr/$1-linux-gnu")
}

# gather_needs TARGET...: sets `needs`, in the form that `require` takes.
gather_needs() {
    local target
    needs=()
    for target; do
        describe_target "$target"
        needs+=("${target_needs[@]}")
    done
}
