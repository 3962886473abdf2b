#!/bin/sh
# Exports the static frontend and the backend into the folder $2, with the Python $1.
set -eu
python=$1
mkdir -p "$2"
out=$(cd "$2" && pwd)

# Reflex zips all that is in its folder, so it gets one with the app alone.
site=$(mktemp -d)
trap 'rm -rf "$site"' EXIT
cp -R rxconfig.py pyproject.toml README.md constraints.txt assets reflex.lock tictactoe_app "$site"
cd "$site"

# The page swaps "localhost" for the name by which it was reached, and over HTTPS drops the port.
REFLEX_API_URL=${REFLEX_API_URL:-http://localhost:8080} "$python" -m reflex export --zip-dest-dir "$out"

for part in frontend backend; do
    rm -rf "${out:?}/$part"
    "$python" -m zipfile --extract "$out/$part.zip" "$out/$part"
done

# Redis keeps its socket here, where no other user may reach it.
mkdir -p "$out/redis"
chmod 700 "$out/redis"
echo "Built $out/frontend and $out/backend"
