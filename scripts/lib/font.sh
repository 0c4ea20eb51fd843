#!/usr/bin/env bash
# Makes www/fonts/ again: Oxanium SemiBold, cut down to the letters that the game shows. Needs npm and Python 3.
set -euo pipefail
fonts=$(cd "$(dirname "$0")/../../www/fonts" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

tar xzf "$(npm pack --silent @fontsource/oxanium@5.3.0)"
python3 -m venv tools
tools/bin/pip install --quiet fonttools brotli
# ASCII, the accented letters that variants' names often have, and a little punctuation.
tools/bin/pyftsubset package/files/oxanium-latin-600-normal.woff2 \
  --unicodes=20-7e,b0,b7,c0-ff,2013,2019,2026,2212 --layout-features=kern --no-hinting --desubroutinize \
  --flavor=woff2 --output-file="$fonts/display.woff2"
cp package/LICENSE "$fonts/OFL.txt"
