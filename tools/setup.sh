# shellcheck shell=bash
# Each need_* function returns at once if what it names is there, and installs it if not.
# What is not installed by rustup or the system's packages goes into a cache outside the checkout.

cache=${ORAKSIL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/oraksil}
tools=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

has() { command -v "$1" >/dev/null 2>&1; }

give_up() {
  echo "x: $*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...: installs them into the cache, once, and puts them on the PATH.
from_conda() {
  local prefix=$cache/$1
  shift
  if [ ! -e "$prefix/.complete" ]; then
    has micromamba || return 1
    echo "x: installing $* into $prefix" >&2
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  # Last, or the libraries' own tools in there would hide the system's.
  export PATH=$PATH:$prefix/bin
}

from_debian() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  echo "x: installing $*" >&2
  "${as_root[@]}" apt-get update -qq >&2 &&
    "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# need_program COMMAND DEBIAN-PACKAGES [CONDA-PACKAGES]
need_program() {
  has "$1" && return
  local debian conda
  read -ra debian <<<"$2"
  read -ra conda <<<"${3:-}"
  { [ -n "${3:-}" ] && from_conda "$1" "${conda[@]}"; } || { [ -n "$2" ] && from_debian "${debian[@]}"; } ||
    give_up "$1 is needed. Install it${2:+ (on Debian: $2)}${3:+, or micromamba,} and run this again."
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

conda_rust() {
  from_conda rust rust=1.96 rust-std-wasm32-unknown-unknown=1.96 && export PATH=$cache/rust/bin:$PATH
}

need_wasm_target() {
  has_wasm_target && return
  # Once rustup has failed here, it is not waited for again.
  [ -e "$cache/rust/.complete" ] && conda_rust && return
  has rustup && rustup target add wasm32-unknown-unknown >&2 && return
  conda_rust || give_up "Rust's wasm target is needed: run 'rustup target add wasm32-unknown-unknown'," \
    "or install micromamba and run this again."
}

# need_target TRIPLE: for a release that is not built for this machine's own.
need_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1" >&2 ||
    give_up "Rust's $1 target is needed: run 'rustup target add $1'."
  [[ $1 != *musl ]] || need_program musl-gcc musl-tools
}

need_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 && return
  rustup component add rustfmt clippy >&2 || conda_rust || give_up "rustfmt and clippy are needed."
}

need_browsers() {
  need_program chromedriver "chromium-driver chromium-headless-shell fonts-noto-cjk"
  need_program WebKitWebDriver webkit2gtk-driver
  need_program Xvfb xvfb
  has geckodriver && has firefox && return
  from_conda geckodriver geckodriver firefox && return
  # Debian has Firefox, but not its driver.
  need_program firefox firefox-esr
  export PATH=$PATH:$cache/cargo/bin
  has geckodriver || cargo install --locked --root "$cache/cargo" geckodriver
}

# The tests start their own server, so only its programs are needed. Debian's come first: under
# root the server runs as nobody, who cannot reach a cache in root's home.
need_postgres() {
  compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null && return
  has initdb && return
  from_debian postgresql || from_conda postgres postgresql ||
    give_up "PostgreSQL is needed. Install it, put initdb on the PATH and run this again."
}

# What the tests put around PostgreSQL: a certificate, and a pooler.
need_postgres_tools() {
  need_program openssl openssl
  [ -x /usr/sbin/pgbouncer ] || need_program pgbouncer pgbouncer
}

# What stands before the nodes, and between them.
need_proxy_and_broker() {
  export PATH=$PATH:/usr/sbin
  need_program nginx "" nginx
  need_program nats-server nats-server
}

need_node_tools() {
  need_program npm "nodejs npm" nodejs
  [ "$tools/node_modules/.package-lock.json" -nt "$tools/package-lock.json" ] ||
    npm --prefix "$tools" ci --silent --no-audit --no-fund
}
