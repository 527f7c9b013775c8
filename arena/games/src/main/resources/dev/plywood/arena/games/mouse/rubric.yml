# The mouse course, out of 60.
# The contest's worlds are SEED CATS CHEESES SMARTNESS, played with alpha-beta at depth 8.
setups:
  - 1 1 1 0.5
  - 2 1 3 0.9
  - 3 1 5 1
  - 4 2 3 0.8
  - 5 2 5 0.9
  - 6 3 3 0.5

items:
  utility:
    marks: 10
    by: reader
    note: A clever utility that wins often.
    checks: [contest]
  minimax:
    marks: 10
    by: reader
    note: A correct minimax.
    checks: [source, build, minimax]
  alpha-beta:
    marks: 10
    note: The same moves as minimax, for much less search.
    checks: [same-moves, pruning]
  contest:
    marks: 15
    needs: each
    checks: [contest]
  answers:
    marks: 15
    by: reader
    checks: [report, answers]
  bonus:
    marks: 2
    by: reader
    bonus: yes
    note: The sixth question.
  identification:
    marks: -5
    note: Taken off if a name, number, login or signature is missing.
    checks: [names]
