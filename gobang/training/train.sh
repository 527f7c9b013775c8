#!/bin/sh
# Learns gobang's network in rounds of self-play, the first of them by the narrow one in seed.txt.
# Run it again to resume. The weights end up in FOLDER/weights.txt.
game=gobang
# shellcheck source=arena/rounds.sh
. "$(dirname "$0")/../../arena/rounds.sh"

round 1 20000 600 1 --width 32 --epochs 4
round 2 25000 600 1 --epochs 3
round 3 30000 800 1 --epochs 3 --rate 60
round 4 60000 700 4 --epochs 2 --rate 60
cp "$weights" weights.txt
