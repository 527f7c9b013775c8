#!/bin/sh
# Learns the network that the tournament player adds to the terms from train.sh, in rounds of
# self-play. Run it again to resume. The weights end up in FOLDER/network.txt.
set -eu
if [ $# -ne 1 ] || [ "$1" = --help ]; then
  echo "Usage: schmess/training/train-network.sh FOLDER" >&2
  exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
arena="$here/../../arena/arena"
mkdir -p "$1"
cd "$1"

# round NUMBER GAMES NODES FIRST OPTION...: plays with the latest weights, then fits them with these
# options to the games of the rounds from FIRST on.
round() {
  number=$1 games=$2 nodes=$3 first=$4
  shift 4
  if [ ! -f "$number.txt" ]; then
    "$arena" train play schmess "$number.games" --games "$games" --nodes "$nodes" --seed "$number" \
      --weights "$weights"
    # shellcheck disable=SC2046 # The names hold no spaces.
    "$arena" train fit schmess $(seq -f %g.games "$first" "$number") --weights "$weights" "$@" \
      --out "$number.txt"
  fi
  weights="$number.txt"
}

weights="$here/../src/main/resources/dev/plywood/schmess/engine/weights.txt"
round 1 27000 300 1 --width 64 --epochs 2 --hindsight 0.3
cp "$weights" network.txt
