# shellcheck shell=bash
# What the run.sh scripts and CI share: installing missing packages, and building quietly.
# Nothing here reads standard input or writes to standard output.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/../.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# What the library and the command line are built with, in the form that `require` takes.
# shellcheck disable=SC2034
build_needs=(gcc:cc libc6-dev:stdio.h make:make cmake:cmake
    libcjson-dev:cjson/cJSON.h libxxhash-dev:xxhash.h)
# shellcheck disable=SC2034
test_needs=("${build_needs[@]}" libcmocka-dev:cmocka.h python3:python3 g++:c++ git:git
    pkg-config:pkg-config locales:/usr/share/i18n/locales/de_DE)
# shellcheck disable=SC2034
desktop_needs=(pkg-config:pkg-config libsdl2-ttf-dev:SDL2/SDL_ttf.h
    fonts-dejavu-core:/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf)
# shellcheck disable=SC2034
relay_needs=(libwebsockets-dev:libwebsockets.h)
# shellcheck disable=SC2034
clang_needs=(clang:clang lld:ld.lld
    'libclang-rt-dev:/usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.asan*')

# have THING: is this header, absolute path (or pattern) or command there?
have() {
    case $1 in
    *.h) cc -E -include "$1" -x c /dev/null ;;
    /*) compgen -G "$1" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return
    printf '%s\n' "$output" >&2
    return 1
}

# require PACKAGE:THING...: installs each Debian package whose thing is missing.
require() {
    local need missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for need; do have "${need#*:}" || missing+=("${need%%:*}"); done
    ((${#missing[@]})) || return 0

    if ! have apt-get; then
        echo "Not found, by their Debian names: ${missing[*]}" >&2
        echo "There is no apt-get here. If the build fails, install them your system's way." >&2
        return 0
    fi
    if ((EUID != 0)); then
        if ! have sudo; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo "${as_root[@]}")
    fi
    echo "Installing ${missing[*]}" >&2
    # One dead source fails the update, though the others may have all that is needed.
    quietly "${as_root[@]}" apt-get update || true
    quietly "${as_root[@]}" apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Unpacks Debian's sources of cJSON and xxHash for cross builds, leaving the system's package lists
# alone. Without them, CMake fetches a release of each.
fetch_sources() (
    folder=$root/build/sources
    mkdir -p "$root/build"
    exec 9>"$folder.lock"
    if have flock; then flock 9; fi
    if [[ -d $folder/cjson ]] || ! have apt-get; then return; fi
    rm -rf "$folder"
    mkdir -p "$folder"/{lists/partial,parts}
    cd "$folder" || return
    shopt -s nullglob
    for list in /etc/apt/sources.lis[t] /etc/apt/sources.list.d/{debian,ubuntu}*; do
        sed -E 's/^(Types: )?deb( |$)/\1deb-src\2/' "$list" >"parts/${list##*/}"
    done
    apt=(apt-get -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$folder/parts"
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder")
    quietly "${apt[@]}" update && quietly "${apt[@]}" source cjson xxhash || return 0
    mv xxhash-*/ xxhash && mv cjson-*/ cjson
)

# configure PRESET: makes or refreshes the folder build/PRESET.
configure() {
    if have ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    quietly cmake -S "$root" --preset "$1"
}

# build PRESET TARGET. Scripts that start together, as in a pipeline, take turns.
build() {
    [[ -d $root/build/$1 ]] || echo "Building in $root/build/$1" >&2
    mkdir -p "$root/build/$1"
    {
        if have flock; then flock 9; fi
        configure "$1"
        quietly cmake --build "$root/build/$1" --target "$2" --parallel "$cores"
    } 9>"$root/build/$1/lock"
}
