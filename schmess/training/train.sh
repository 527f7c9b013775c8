#!/bin/sh
# Learns the Schmess evaluation from the textbook values in seed.txt, in rounds of self-play.
# Run it again to resume. The weights end up in FOLDER/weights.txt.
set -eu
if [ $# -ne 1 ] || [ "$1" = --help ]; then
  echo "Usage: schmess/training/train.sh FOLDER" >&2
  exit 2
fi
here=$(cd "$(dirname "$0")" && pwd)
arena="$here/../../arena/arena"
mkdir -p "$1"
cd "$1"

trap 'exit 130' INT TERM

# play FILE GAMES NODES SEED: takes the place of the shell that calls it.
play() {
  exec "$arena" train play schmess "$1" --games "$2" --nodes "$3" --seed "$4" --weights "$weights"
}

# round NUMBER GAMES NODES FIRST EPOCHS: plays with the latest weights, half on each of two cores,
# then fits afresh to the games of the rounds from FIRST on.
round() {
  play "$1a.games" $(($2 / 2)) "$3" "${1}1" &
  # A background job ignores Ctrl-C, and would go on writing to a file that the next run resumes.
  trap 'kill $! 2>/dev/null || true' EXIT
  (play "$1b.games" $(($2 / 2)) "$3" "${1}2")
  wait $!
  trap - EXIT
  weights="$1.txt"
  # shellcheck disable=SC2046 # The names hold no spaces.
  [ -f "$weights" ] ||
    "$arena" train fit schmess $(seq -f %ga.games "$4" "$1") $(seq -f %gb.games "$4" "$1") \
      --weights "$here/seed.txt" --epochs "$5" --out "$weights"
}

weights="$here/seed.txt"
round 1 2000 400 1 8
round 2 4000 600 1 6
round 3 10000 700 2 5
round 4 24000 800 3 5
round 5 40000 800 3 5
cp "$weights" weights.txt
