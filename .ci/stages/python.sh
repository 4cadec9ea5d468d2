# shellcheck shell=bash disable=SC2034,SC2154
needs=()
tools=$root/build/python-tools
PATH=$PATH:$tools/bin

fetch() {
    if have ruff && have mypy; then return; fi
    have micromamba || { echo "Install ruff and mypy, or micromamba to get them." && exit 1; }
    quietly micromamba create --yes --prefix "$tools" --channel conda-forge ruff mypy
}

check() {
    each_file '*.py' -- ruff check --quiet
    each_file '*.py' -- ruff format --quiet --diff
    each_file '*.py' ':!tests' -- mypy --strict --cache-dir build/mypy
}
