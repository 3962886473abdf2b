#!/bin/sh
# Installs Debian packages, through sudo unless run as root.
set -eu
if ! command -v apt-get >/dev/null; then
    echo "Please install with your system's package manager: $*" >&2
    exit 1
fi
[ "$(id -u)" = 0 ] && sudo= || sudo=sudo
apt="$sudo env DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=300"
$apt update
$apt install -y "$@"
