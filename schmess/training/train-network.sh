#!/bin/sh
# Learns the network that the tournament player adds to the terms from train.sh, in rounds of
# self-play. Run it again to resume. The weights end up in FOLDER/network.txt.
game=schmess
# shellcheck source=arena/rounds.sh
. "$(dirname "$0")/../../arena/rounds.sh"

weights="$here/../src/main/resources/dev/plywood/schmess/engine/weights.txt"
round 1 120000 300 1 --width 64 --epochs 1 --hindsight 0.3
round 2 70000 300 1 --epochs 1 --hindsight 0.4
cp "$weights" network.txt
