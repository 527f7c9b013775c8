#!/bin/sh
# Learns the tournament player's network: first from the terms that train.sh learns, and then in
# rounds of self-play. Run it again to resume. The weights end up in FOLDER/network.txt.
set -eu
if [ $# -ne 1 ] || [ "$1" = --help ]; then
  echo "Usage: schmess/training/train-network.sh FOLDER" >&2
  exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
arena="$here/../../arena/arena"
terms="$here/../src/main/resources/dev/plywood/schmess/engine/weights.txt"
mkdir -p "$1"
cd "$1"

weights=0.txt
if [ ! -f "$weights" ]; then
  "$arena" train play schmess 0.games --games 19700 --nodes 200 --seed 62 --weights "$terms"
  "$arena" train fit schmess 0.games --width 128 --teacher "$terms" --epochs 14 --out "$weights"
fi

# round NUMBER GAMES NODES FIRST RATE HINDSIGHT: plays with the latest weights, then takes them
# once through the games of the rounds from FIRST on.
round() {
  if [ ! -f "$1.txt" ]; then
    "$arena" train play schmess "$1.games" --games "$2" --nodes "$3" --seed "$1" --weights "$weights"
    # shellcheck disable=SC2046 # The names hold no spaces.
    "$arena" train fit schmess $(seq -f %g.games "$4" "$1") --weights "$weights" --epochs 1 \
      --rate "$5" --hindsight "$6" --out "$1.txt"
  fi
  weights="$1.txt"
}

round 1 30000 200 0 25 0.4
round 2 40000 200 0 25 0.4
round 3 50000 200 0 25 0.25
round 4 60000 300 1 25 0.25
cp "$weights" network.txt
