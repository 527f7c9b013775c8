#!/bin/sh
# usage: sh jdk.sh java|javac|jar ARGUMENT...
# Runs a JDK tool as every launcher and hand-in does: only if it is version 17 or later, and within
# any limit on virtual memory.
tool=$1
shift
# javac and jar pass an option on to their JVM if it starts with -J.
case $tool in
  *javac | *jar) jvm=-J ;;
  *) jvm= ;;
esac

# Unlike -version, -fullversion is answered without starting a JVM.
if ! version=$("$tool" "$jvm-fullversion" 2>&1); then
  echo "This program needs Java 17 or later, but '$tool' is missing or does not start." >&2
  exit 1
fi
version=${version##*version \"}
version=${version%%[!0-9._]*}
case ${version%%.*} in
  [1-9] | 1[0-6])
    echo "This program needs Java 17 or later, but '$tool' is version $version." >&2
    exit 1
    ;;
esac

# The JVM fits its heap to "ulimit -v", but still reserves 1 GB for classes, 240 MB for compiled
# code, and 64 MB a thread for malloc.
# shellcheck disable=SC3045 # Every sh in use has ulimit -v.
if [ "$(ulimit -v)" != unlimited ]; then
  export MALLOC_ARENA_MAX=1
  set -- "$jvm-XX:CompressedClassSpaceSize=64m" "$jvm-XX:ReservedCodeCacheSize=64m" "$@"
fi
exec "$tool" "$@"
