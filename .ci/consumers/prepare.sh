# What this folder's `run` and that of .ci/python share. They source it in the checkout's root.

# install_programs PROGRAM:DEBIAN_PACKAGE...
install_programs() {
    local program missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for program in "$@"; do
        command -v "${program%%:*}" >/dev/null || missing+=("${program#*:}")
    done
    python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Into one environment, which is kept. Most of their modules are never imported, so none is compiled ahead.
consumers=$PWD/target/consumers
install_packages() {
    [[ -x $consumers/bin/pip ]] || python3 -m venv "$consumers"
    "$consumers/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile \
        --constraint .ci/consumers/versions.txt "$@"
}

export PYTHONPYCACHEPREFIX=$PWD/target/pycache
unset PYTHONDONTWRITEBYTECODE
if [[ -z ${ETLQ_SHARED:-} && -d ../shared/traces ]]; then
    ETLQ_SHARED=$(realpath ../shared)
    export ETLQ_SHARED
fi
