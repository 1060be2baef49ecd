#!/usr/bin/env bash
# dist.sh BINARY FOLDER [TARGET]: packs a release archive into FOLDER. BINARY must run on this
# machine, and TARGET names what it was built for, if that is not this machine's own.
set -euo pipefail
binary=$1 out=$2
cd "$(dirname "$0")/.."

system=${3:-$(rustc --print host-tuple)}
name=$("$binary" --version | tr ' ' -)-$system
stage=$out/$name
rm -rf "$stage"
mkdir -p "$stage"/{completions,licences,man}

cp "$binary" "$stage/"
cp -R README.md README.ko.md CONTRIBUTING.md docs "$stage/"
cp LICENSE-* NOTICE.md crates/web/fonts/*.txt crates/rules/words/licences/* "$stage/licences/"
for shell in bash elvish fish powershell zsh; do
  "$binary" completions "$shell" >"$stage/completions/oraksil.$shell"
done
"$binary" man "$stage/man"

# Every crate that the binary or a page links, with the licence files that it ships.
linked() { cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p} {l}' "$@"; }
{ linked --package oraksil --target "$system" &&
  linked --package oraksil-web --target wasm32-unknown-unknown; } |
  sed -e '/^oraksil/d' -e 's/ (\*)$//' | sort -u |
  while read -r crate version licence; do
    echo "==== $crate $version: $licence"
    find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-${version#v}" -maxdepth 1 -type f \
      \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
  done >"$stage/licences/crates.txt"
[[ $system != *musl ]] || cp /usr/share/doc/musl/copyright "$stage/licences/musl.txt"

case "$system" in
  *windows*)
    cp packaging/class.bat "$stage/"
    archive=$name.zip
    (cd "$out" && rm -f "$archive" && 7z a -bso0 "$archive" "$name")
    ;;
  *)
    # Finder opens a script in a terminal only under this extension.
    [[ $system == *apple* ]] && launcher=class.command || launcher=class.sh
    cp packaging/class.sh "$stage/$launcher"
    archive=$name.tar.gz
    tar -czf "$out/$archive" -C "$out" "$name"
    ;;
esac
rm -rf "$stage"
echo "$out/$archive"
