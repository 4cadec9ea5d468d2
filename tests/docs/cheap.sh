# shellcheck shell=bash
# The manual's `sh` blocks run as they are written, after this file. So it holds every way in which
# a check differs from what a reader does. The runner sets ROOT, ORRERY and ORRERY_PRESET.

# Long runs are cut short. Of an option that is given twice, the last counts.

shortened() {
    if [[ " $* " == *" sweep "* ]]; then "$@" --seeds 1..2 --days 6; else "$@"; fi
}
orrery() { shortened "$ORRERY" "$@"; }
examples/run.sh() { shortened "$ROOT/examples/run.sh" "$@"; }
tests/run.sh() { "$ROOT/tests/run.sh" "$@" -R examples.minimal; } # the stage `tests` runs them all
python() { command python "$@" --seeds 2 --days 2; }              # examples/python/study.py

# Two ranks, on this machine alone.
mpirun() {
    while [[ $1 != orrery ]]; do shift; done
    local options=(-n 2 --oversubscribe --bind-to none --mca pml ob1 --mca btl "self,vader"
        --mca oob_tcp_if_include lo --mca plm isolated)
    ((EUID != 0)) || options+=(--allow-run-as-root)
    shortened command mpirun "${options[@]}" "$ORRERY" "${@:2}"
}

# The library isn't compiled again: the checks' own builds stand in for `release` and for pip's.

cmake() {
    if [[ $* != *release* ]]; then
        CFLAGS="-Wall -Wextra -Wpedantic -Werror" command cmake "$@"
    elif [[ $* == *"--target orrery-"@(*-docs|reliability) ]]; then
        only_planned "$@"
    else
        (cd "$ROOT" && command cmake "${@//release/$ORRERY_PRESET}")
    fi
}
examples/csharp/run.sh() { "$ROOT/examples/csharp/run.sh" "$@"; }
pip() {
    (cd "$ROOT" && command pip "$@" --no-index --no-build-isolation --no-deps \
        --target "$HOME/site" -Cbuild-dir="$ROOT/build/python/wheel")
}

# What runs until Ctrl-C is stopped once it says that it is ready. Servers keep to loopback.

until_it_says() {
    local line output
    exec {output}< <(exec "${@:2}")
    local server=$!
    while read -r -u "$output" line; do
        echo "$line"
        [[ $line == *"$1"* ]] || continue
        kill "$server"
        wait "$server" || true
        return 0
    done
    return 1
}
examples/relay/run.sh() {
    until_it_says ws://127.0.0.1 "$ROOT/examples/relay/run.sh" "${@/0.0.0.0/127.0.0.1}" --port 0
}
examples/web/run.sh() {
    NO_COLOR=1 until_it_says http://127.0.0.1 "$ROOT/examples/web/run.sh" "${@/0.0.0.0/127.0.0.1}"
}
examples/desktop/run.sh() {
    SDL_VIDEODRIVER=dummy until_it_says "Click a place" "$ROOT/examples/desktop/run.sh" "$@"
}

# The exceptions, whose arguments are checked but whose work is not done.

bench/run.sh() { python3 -B "$ROOT/bench/main.py" "$@" --list; } # it takes minutes
sudo() { [[ $1 == apt-get ]] && "$@" --simulate; }               # it would change the machine
only_planned() { cmake "$@" -- -n; } # these targets rewrite the manual; tests check what they write
module() { :; }                      # only a cluster has it
