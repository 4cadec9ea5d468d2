# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}" "${desktop_needs[@]}" xvfb:xvfb-run xauth:xauth xdotool:xdotool mono-mcs:mcs)

check() {
    build strict orrery-cli
    build strict orrery-desktop
    ORRERY_PRESET=strict xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' \
        python3 -B -m unittest discover --verbose --start-directory tests/frontends
    ORRERY_PRESET=strict python3 -B tests/docs/run.py --stage frontends
}
