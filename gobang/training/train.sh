#!/bin/sh
# Learns gobang's network in rounds of self-play, the first of them by the narrow one in seed.txt.
# Run it again to resume. The weights end up in FOLDER/weights.txt.
set -eu
if [ $# -ne 1 ] || [ "$1" = --help ]; then
  echo "Usage: gobang/training/train.sh FOLDER" >&2
  exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
arena="$here/../../arena/arena"
mkdir -p "$1"
cd "$1"

# round NUMBER GAMES NODES FIRST OPTION...: plays with the latest weights, then fits with these
# options to the games of the rounds from FIRST on.
round() {
  number=$1 games=$2 nodes=$3 first=$4
  shift 4
  if [ ! -f "$number.txt" ]; then
    "$arena" train play gobang "$number.games" --games "$games" --nodes "$nodes" --seed "$number" \
      --weights "$weights"
    # shellcheck disable=SC2046 # The names hold no spaces.
    "$arena" train fit gobang $(seq -f %g.games "$first" "$number") "$@" --out "$number.txt"
  fi
  weights="$number.txt"
}

weights="$here/seed.txt"
round 1 20000 600 1 --width 32 --epochs 4
round 2 25000 600 1 --weights 1.txt --epochs 3
round 3 30000 800 1 --weights 2.txt --epochs 3 --rate 60
cp "$weights" weights.txt
