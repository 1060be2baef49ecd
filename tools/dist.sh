#!/usr/bin/env bash
# dist.sh BINARY FOLDER: packs a release archive for this machine's system into FOLDER.
set -euo pipefail
binary=$1 out=$2
cd "$(dirname "$0")/.."

host=$(rustc --print host-tuple)
name=$("$binary" --version | tr ' ' -)-$host
stage=$out/$name
rm -rf "$stage"
mkdir -p "$stage"/{completions,licences,man}

cp "$binary" "$stage/"
cp -R README.md docs "$stage/"
cp LICENSE-* NOTICE.md crates/web/fonts/OFL.txt crates/rules/words/licences/* "$stage/licences/"
for shell in bash elvish fish powershell zsh; do
  "$binary" completions "$shell" >"$stage/completions/oraksil.$shell"
done
"$binary" man "$stage/man"

# Every crate that the binary or a page links, with the licence files that it ships.
linked() { cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p} {l}' "$@"; }
{ linked --package oraksil && linked --package oraksil-web --target wasm32-unknown-unknown; } |
  sed -e '/^oraksil/d' -e 's/ (\*)$//' | sort -u |
  while read -r crate version licence; do
    echo "==== $crate $version: $licence"
    find "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$crate-${version#v}" -maxdepth 1 -type f \
      \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
  done >"$stage/licences/crates.txt"

case "$host" in
  *windows*)
    cp packaging/class.bat "$stage/"
    archive=$name.zip
    (cd "$out" && rm -f "$archive" && 7z a -bso0 "$archive" "$name")
    ;;
  *)
    # Finder opens a script in a terminal only under this extension.
    [[ $host == *apple* ]] && launcher=class.command || launcher=class.sh
    cp packaging/class.sh "$stage/$launcher"
    archive=$name.tar.gz
    tar -czf "$out/$archive" -C "$out" "$name"
    ;;
esac
rm -rf "$stage"
echo "$out/$archive"
