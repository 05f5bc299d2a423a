#!/bin/sh
# Installs the programs that the tests run, unless the machine has them.
set -eu

has() { command -v "$1" >/dev/null; }

missing=""
has initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 || missing="$missing postgresql"
has chromium || has chromium-browser || has google-chrome || missing="$missing chromium"
has nginx || [ -x /usr/sbin/nginx ] || missing="$missing nginx-light"
has promtool || missing="$missing prometheus"
[ -n "$missing" ] || exit 0

if ! has apt-get; then
  echo "The tests need these programs on PATH:$missing" >&2
  exit 1
fi

echo "Installing$missing"
sudo=""
[ "$(id -u)" = 0 ] || sudo=sudo
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
