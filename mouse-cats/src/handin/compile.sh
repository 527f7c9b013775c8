#!/bin/sh
# Rebuilds mouse-cats.jar from src/ with a JDK, 17 or later.
# The jar also holds the libraries that the sources use (Guava, SLF4J and Logback).
set -e
cd "$(dirname "$0")"
jdk=src/dev/plywood/jdk.sh
classes=$(mktemp -d)
trap 'rm -rf "$classes"' EXIT

cp -R src/. "$classes"
find "$classes" \( -name '*.java' -o -name '*.sh' \) -delete
find src -name '*.java' -exec sh $jdk javac --release 17 -encoding UTF-8 -XDstringConcat=inline \
  -cp mouse-cats.jar -d "$classes" {} +
sh $jdk jar --update --file mouse-cats.jar -C "$classes" .
echo "Rebuilt mouse-cats.jar"
