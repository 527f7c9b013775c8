#!/bin/sh
# What the games' training scripts share. Each sets $game and then reads this file, which moves into
# the folder that the script was given.
set -eu
if [ $# -ne 1 ] || [ "$1" = --help ]; then
  echo "Usage: $0 FOLDER" >&2
  exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
arena="$here/../../arena/arena"
weights="$here/seed.txt"
mkdir -p "$1"
cd "$1"

# round NUMBER GAMES NODES FIRST OPTION...: plays with the latest weights, then fits them with these
# options to the games of the rounds from FIRST on. A round that has its weights is skipped.
round() {
  number=$1 games=$2 nodes=$3 first=$4
  shift 4
  if [ ! -f "$number.txt" ]; then
    "$arena" train play "${game:?}" "$number.games" --games "$games" --nodes "$nodes" \
      --seed "$number" --weights "$weights"
    # shellcheck disable=SC2046 # The names hold no spaces.
    "$arena" train fit "$game" $(seq -f %g.games "$first" "$number") --weights "$weights" "$@" \
      --out "$number.txt"
  fi
  weights="$number.txt"
}
