# Schmess, out of 100. The course publishes no breakdown, so these marks are only a start.
items:
  package:
    marks: 10
    note: Source only, with a build script whose comment gives the command.
    checks: [text-only, script]
  machine:
    marks: 20
    note: Two machines play a game to its end.
    checks: [machine-game]
  dialogue:
    marks: 40
    needs: each
    note: The board, the prompt, invalid moves and the last line.
    checks: [opening, piped-game, invalid-moves, reply, last-line]
  search:
    marks: 30
    by: reader
    note: Minimax with alpha-beta to the depth that was asked for.
    checks: [build]
