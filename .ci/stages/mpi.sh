# shellcheck shell=bash disable=SC2034,SC2154
needs=("${test_needs[@]}" openmpi-bin:mpirun 'libopenmpi-dev:/usr/lib/*/openmpi/include/mpi.h*' procps:pgrep)

check() {
    build strict orrery-cli
    ORRERY=build/strict/bin/orrery PYTHONPATH=tests/cli python3 -B -m unittest tests/mpi/test_ranks.py
    ORRERY_PRESET=strict python3 -B tests/docs/run.py --stage mpi
}
