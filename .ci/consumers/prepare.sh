# What this folder's `run` shares with those of .ci/python and .ci/sigma. They source it in the checkout's root.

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
