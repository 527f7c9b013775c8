unpacks: Hand in one zip, tarball or 7z, with no password and no links to files outside it.
minimax: >-
  Compare the tree with your search. The utility is for the side to move, so negate it when that is
  the opponent. Ask whose turn it is at every node, and stop when the game or the depth ends.
alpha-beta: >-
  Compare the tree with your search. Pass alpha and beta down, raise alpha at MAX and lower beta at
  MIN, and stop a node's loop once they cross. At the root, a later move must be strictly better.
expectimax: >-
  Compare the tree with your search. Average over chance's moves by their probabilities, count each
  as a ply, and remember that the utility is for the side to move.
entry: Hand in ContestAgent.java, and mend the first error that javac reports.
beats: Replay the games that it lost. Search deeper while time is left, or improve the utility.
