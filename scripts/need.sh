#!/bin/sh
# Installs the Debian package of each PROGRAM:PACKAGE whose program is missing.
set -eu
PATH=$PATH:/usr/sbin
missing=
for pair in "$@"; do
    command -v "${pair%%:*}" >/dev/null || missing="$missing ${pair#*:}"
done
[ -z "$missing" ] || sh "$(dirname "$0")/apt-install.sh" $missing
