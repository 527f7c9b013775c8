#!/bin/bash
# Builds Schmess with a JDK, 17 or later. To watch depth 3 (light) play depth 5 (dark), run:
#java Chess 3 5
set -e
cd "$(dirname "$0")"
# jdk.sh checks Java's version. javac finds the packages under dev/ by itself.
# Its flag only makes the program start sooner.
# shellcheck disable=SC2035
sh dev/plywood/jdk.sh javac -XDstringConcat=inline *.java
