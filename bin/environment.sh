# Sourced by the launchers, which set $root. Builds the private environment when it is needed.
#
# Each step ends by writing a stamp of what it was built from. A step whose stamp is missing or
# different runs again, which covers both an interrupted set-up and a changed specification.

environment=$root/.environment
python=$environment/bin/python
lock=$root/.environment.lock
log=$root/.environment.log

# The user's own Python and Prolog must not leak in.
unset PYTHONHOME SWI_HOME_DIR
export PYTHONNOUSERSITE=1

say() {
    printf 'afazio: %s\n' "$1" >&2
}

give_up() {
    say "$1"
    exit 2
}

# The installers print hundreds of lines, which would bury the first verdict.
logged() {
    "$@" >>"$log" 2>&1
}

step_failed() {
    tail -n 20 "$log" >&2
    give_up "$1 (the whole output is in $log)"
}

stamped() {
    local found
    [[ -f $environment/stamps/$1 ]] && read -r found <"$environment/stamps/$1" &&
        [[ $found == "$2" ]]
}

stamp() {
    mkdir -p "$environment/stamps" && printf '%s\n' "$2" >"$environment/stamps/$1"
}

# The lock is a link to its holder's process number: made in one step, and seen to be stale.
take_lock() {
    local holder told=
    [[ -w $root ]] || give_up "cannot set up: $root is not writable"
    until ln -s $$ "$lock" 2>/dev/null; do
        holder=$(readlink "$lock")
        if [[ -n $holder ]] && kill -0 "$holder" 2>/dev/null; then
            [[ -n $told ]] || say "waiting for process $holder, which holds $lock"
            told=1
            sleep 1
        elif [[ -z $holder && ! -e $lock ]]; then
            ln -s $$ "$lock" && return
            give_up "cannot create $lock"
        elif [[ $(readlink "$lock") == "$holder" ]]; then
            rm -f "$lock" || give_up "cannot remove $lock"
        fi
    done
}

package_manager() {
    local name
    for name in "${MAMBA_EXE:-micromamba}" micromamba mamba "${CONDA_EXE:-conda}"; do
        command -v "$name" && return
    done
    return 1
}

build_base() {
    local manager
    manager=$(package_manager) || give_up 'setting up needs micromamba, mamba or conda. To install
micromamba, which needs no root, run this and open a new shell:
    "${SHELL}" <(curl -L micro.mamba.pm/install.sh)'
    say "installing Python, SWI-Prolog and spaCy's models in $environment; this takes a few minutes"
    rm -rf "$environment"
    logged "$manager" env create --yes --prefix "$environment" --file "$root/environment.yml" ||
        step_failed "$manager could not build the environment; run this command again to retry"
    # Lets the launchers put swipl on the PATH without hiding the user's own python.
    mkdir -p "$environment/prolog-bin" && ln -s ../bin/swipl "$environment/prolog-bin/swipl"
}

pip_install() {
    PATH=$environment/bin:$PATH logged "$python" -m pip install --disable-pip-version-check \
        --root-user-action=ignore --constraint "$environment/constraints.txt" "$@"
}

install_packages() {
    say "installing the Python packages"
    # Holding on to the CPU build of PyTorch keeps pip from fetching gigabytes of CUDA.
    "$python" -m pip list --disable-pip-version-check --format=freeze |
        grep '^torch==' >"$environment/constraints.txt"
    # An interrupted pip leaves packages half written, and would take them for whole.
    stamp installing yes
    pip_install --editable "$root[$1]" || {
        stamp installing no
        step_failed "pip could not install the packages; run this command again to retry"
    }
    # A cached build would be linked to some other SWI-Prolog.
    pip_install --no-cache-dir "janus-swi>=1.5" ||
        say "Janus could not be compiled (it needs a C compiler); using the slower pyswip"
    stamp installing no
    say "compiling the grammar and the parser's transformer"
    PATH=$environment/bin:$PATH logged "$python" -P -m afazio doctor --link-prolog --warm ||
        step_failed "the new environment does not work; remove $environment and try again"
}

# set_up EXTRAS: make sure that the environment is there, with these extras of the package.
set_up() {
    local base packages
    base="$(cksum <"$root/environment.yml") $root"
    packages=$(cksum <"$root/pyproject.toml")
    if stamped base "$base" && stamped "$1" "$packages" && [[ -x $python ]]; then
        return
    fi
    take_lock
    trap 'rm -f "$lock"' EXIT
    say "setting up; the installers write to $log"
    if ! stamped base "$base" || stamped installing yes || [[ ! -x $python ]]; then
        build_base >&2 </dev/null
        stamp base "$base"
    fi
    if ! stamped "$1" "$packages"; then
        install_packages "$1" >&2 </dev/null
        stamp all "$packages"
        stamp "$1" "$packages"
        say "set-up is complete"
    fi
    rm -f "$lock"
    trap - EXIT
}
