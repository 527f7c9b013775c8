#!/bin/bash
# Builds Schmess with a JDK, 17 or later. To watch depth 3 (light) play depth 5 (dark), run:
#java Chess 3 5
set -e
cd "$(dirname "$0")"
# jdk.sh checks Java's version. javac finds the packages under dev/ by itself.
# shellcheck disable=SC2035
sh dev/plywood/jdk.sh javac *.java
