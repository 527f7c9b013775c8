# An assignment on your own game of chance, out of 100.
items:
  expectimax:
    marks: 60
    checks: [expectimax]
  contest:
    marks: 40
    needs: each
    note: ContestAgent scores over half against each opponent.
    checks: ["beats:random", "beats:alpha-beta:2"]  # After "beats:" comes any PLAYER.
