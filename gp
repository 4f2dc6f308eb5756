#!/bin/sh
# Runs gp, after setting up and building it if this is the first time.
root=$(dirname "$(readlink -f "$0")")
if [ ! -x "$root/build/bin/gp" ]; then
  (cd "$root" && scripts/packages install build && make --no-print-directory) </dev/null >&2 || exit 2
fi
exec "$root/build/bin/gp" "$@"
