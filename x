#!/usr/bin/env bash
# Builds, runs and checks Oraksil, and first sets up whatever that needs.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
target=${CARGO_TARGET_DIR:-$root/target}
# shellcheck source=tools/setup.sh
. "$root/tools/setup.sh"

build() {
  need_wasm_target
  (cd "$root" && cargo build --locked --release --package oraksil "$@")
}

run() {
  build
  exec "$target/release/oraksil" "$@"
}

dist() {
  if [ $# = 0 ]; then
    build
  else
    need_target "$1"
    build --target "$1"
  fi
  "$root/tools/dist.sh" "$target/${1:+$1/}release/oraksil" "$target/dist" "$@"
}

need_test_programs() {
  need_browsers
  need_postgres
  need_postgres_tools
  need_proxy_and_broker
  need_node_tools
}

test_all() {
  need_wasm_target
  cd "$root"
  # They install while the tests compile. Asking again then only puts them on the PATH.
  need_test_programs &
  cargo test --locked --workspace --no-run
  wait $!
  need_test_programs
  # A browser test spends much of its time waiting for a game's clock.
  RUST_TEST_THREADS=${RUST_TEST_THREADS:-4} cargo test --locked --workspace --no-fail-fast "$@"
}

lint() {
  need_wasm_target
  need_rust_linters
  need_program shellcheck shellcheck shellcheck
  need_program actionlint "" actionlint
  need_node_tools
  cd "$root"
  cargo fmt --all --check
  shellcheck --external-sources x .ci/run tools/*.sh packaging/*.sh
  actionlint
  npm --prefix tools run --silent lint
  cargo clippy --locked --package oraksil-web --target wasm32-unknown-unknown -- --deny warnings
  # The line above has checked the pages, so the binary is checked without building them.
  # With the tests it compiles `released`, which holds the public API of `rules` and `coach`.
  ORAKSIL_PAGES=none cargo clippy --locked --workspace --all-targets -- --deny warnings
}

bench() {
  need_wasm_target
  need_browsers
  need_postgres
  need_proxy_and_broker
  need_program wrk wrk
  cd "$root"
  cargo bench --locked "$@"
}

# fuzz [SECONDS] [NAME]: each target whose name holds NAME, for that long, with overflow checks on.
fuzz() {
  cd "$root"
  ORAKSIL_FUZZ_SECONDS=${1:-120} cargo test --locked --package oraksil-fuzz \
    --config profile.dev.package.oraksil-rules.opt-level=2 -- --show-output "${@:2}"
}

command=${1:-}
shift || true
case "$command" in
  run | build | lint | bench | fuzz | dist) "$command" "$@" ;;
  test) test_all "$@" ;;
  *)
    cat >&2 <<'USAGE'
usage: ./x run [ARGS]   build the release binary and run it
       ./x build        build it: target/release/oraksil
       ./x test [ARGS]  run every test, the browsers' too
       ./x lint         check the Rust, the JavaScript and the scripts
       ./x bench        print the figures
       ./x fuzz [SECONDS] [NAME]
                        fuzz each parser, or those of that name, for two minutes or that long
       ./x dist [FOR]   pack a release archive under target/dist/, for this machine or a Rust target
USAGE
    exit 2
    ;;
esac
