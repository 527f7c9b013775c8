unpacks: Hand in one zip, tarball or 7z, with no password and no links to files outside it.
report: Hand in the course's REPORT.TXT, keeping its six questions and its table.
names: Fill in each student's name, number and login, and sign the statement.
answers: Write an answer under each question.
source: Hand in MiniMax_search.c.
build: Run compile.sh beside the course's unchanged driver files, and mend its first error.
minimax: Run the command yourself. Always put a neighbouring cell that the mouse can reach in path.
same-moves: >-
  Pruning must not change the move. At the root, take a later move only if its value is strictly
  greater, since a pruned move's value is only a bound.
depth-15: Prune in mode 1, and keep the utility cheap enough to be called at every leaf.
pruning: >-
  In mode 1, pass the updated alpha and beta down to each child, and stop trying moves as soon as
  alpha reaches beta.
contest: >-
  Watch the game with these arguments. Path distances serve better than straight ones, and a mouse
  that paces needs a reason to prefer the cheese sooner.
