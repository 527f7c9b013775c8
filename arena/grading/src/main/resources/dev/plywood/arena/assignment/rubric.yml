# An assignment on your own game, out of 100.
items:
  minimax:
    marks: 30
    checks: [minimax]
  alpha-beta:
    marks: 30
    checks: [alpha-beta]
  contest:
    marks: 40
    needs: each
    note: ContestAgent scores over half against each opponent.
    checks: ["beats:random", "beats:alpha-beta:2"]  # After "beats:" comes any PLAYER.
