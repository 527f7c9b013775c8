# Dots-and-boxes, out of 100. The course publishes no breakdown, so these marks are only a start.
setups: [3x3]  # The course's grid. The robot plays a random mover as x and as o.

items:
  program:
    marks: 20
    needs: each
    note: game.py plays whole games.
    checks: [robot-game, typed-game]
  classes:
    marks: 30
    needs: each
    note: Player, HumanPlayer and RobotPlayer do as the assignment says.
    checks: [marks, human-turn, robot-turn]
  play:
    marks: 10
    needs: each
    note: The robot beats a random mover.
    checks: [random]
  search:
    marks: 20
    by: reader
    note: Minimax with alpha-beta and a heuristic.
    checks: [program]
  written:
    marks: 20
    by: reader
    note: The readme, the two exercises and, for the graduate section, the report.
    checks: [readme, names, problems, report]
  tournament:
    marks: 3
    by: reader
    bonus: yes
    note: The first three places earn 3, 2 and 1.
