#!/bin/sh
# Learns gobang's evaluation and move order from nothing, in rounds of self-play.
# Run it again to resume. The weights end up in FOLDER/weights.txt.
set -eu
if [ $# -ne 1 ] || [ "$1" = --help ]; then
  echo "Usage: gobang/training/train.sh FOLDER" >&2
  exit 2
fi
arena="$(cd "$(dirname "$0")" && pwd)/../../arena/arena"
mkdir -p "$1"
cd "$1"

# round NUMBER GAMES NODES FIRST EPOCHS: plays with the latest weights, then fits afresh to the
# games of the rounds from FIRST on.
weights=none
round() {
  "$arena" train play gobang "$1.games" --games "$2" --nodes "$3" --seed "$1" --weights "$weights"
  weights="$1.txt"
  # shellcheck disable=SC2046 # The names hold no spaces.
  [ -f "$weights" ] ||
    "$arena" train fit gobang $(seq -f %g.games "$4" "$1") --weights none --epochs "$5" --out "$weights"
}

round 1 1000 200 1 4
round 2 1500 300 1 4
round 3 2000 500 2 4
round 4 3000 1000 3 4
round 5 5000 1000 4 4
round 6 8000 1500 4 6
cp "$weights" weights.txt
