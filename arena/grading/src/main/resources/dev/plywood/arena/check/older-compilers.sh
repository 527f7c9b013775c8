#!/bin/bash
# Runs the build command $1 with compilers that default to C++14 and C11.
tools=$(mktemp -d "$PWD/.arena.XXXXXX")
trap 'rm -rf "$tools"' EXIT
wrap() {
  printf '#!/bin/sh\nexec %s %s "$@"\n' "$(command -v "$1")" "$2" > "$tools/$1"
  chmod +x "$tools/$1"
}
for compiler in g++ c++; do wrap $compiler -std=gnu++14; done
for compiler in gcc cc; do wrap $compiler "-std=gnu11 -fcommon"; done
PATH=$tools:$PATH bash -c "$1"
