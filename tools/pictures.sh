#!/usr/bin/env bash
# Makes the font of the pictures in the ready decks and in gentle pairs again, from Twemoji. It
# needs npm, and nanoemoji from pip. The format is COLR version 0, the one that every browser draws
# in colour.
set -euo pipefail
pairs=$(cd "$(dirname "$0")/../crates/web/src/games/pairs" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

tar xzf "$(npm pack --silent @discordapp/twemoji@16.0.1)"
mapfile -t pictures < <(cat "$pairs"/maker/ready/*.tsv "$pairs"/faces.rs | python3 -c '
import sys
for point in sorted({ord(it) for it in sys.stdin.buffer.read().decode() if ord(it) > 0xFFFF}):
    print(f"package/dist/svg/{point:x}.svg")')
nanoemoji --family Pictures --color_format glyf_colr_0 --output_file pictures.ttf "${pictures[@]}"
fonttools ttLib.woff2 compress build/pictures.ttf -o "$pairs/art/pictures.woff2"
