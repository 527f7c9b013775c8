#!/usr/bin/env bash
# Gradescope runs this once, to build the image. It installs the packages that are missing.
set -euo pipefail
cd "$(dirname "$0")"

missing=()
# The arena needs Java 17, and older images have an older one as their default.
javac --release 17 --version > /dev/null 2>&1 || missing+=(openjdk-17-jdk-headless)
while read -r package; do
  dpkg -s "$package" > /dev/null 2>&1 || missing+=("$package")
done < packages.txt
if [ ${#missing[@]} -gt 0 ]; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
fi
