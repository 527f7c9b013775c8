# The gobang course, out of 100.
setups: [11, 9, 15]  # The board sizes. Each is played as dark and as light.

items:
  report:
    marks: 20
    by: reader
    checks: [report, report-length, report-type, report-sections, readme]
  build:
    marks: 10
    note: A Makefile or a wrapper.
    checks: [build, executable]
  conduct:
    marks: 10
    note: The right arguments and output, and no crash.
    checks: [conduct]
  random:
    marks: 30
    note: Beats a random mover.
    checks: [random]
  baseline:
    marks: 30
    note: Beats the baseline. A tie counts.
    checks: [baseline]
  search:
    marks: 20
    by: reader
    instead of: baseline
    note: 10 for minimax to depth 2, or 20 with alpha-beta.
  tournament:
    marks: 50
    by: reader
    bonus: yes
    note: The first three places earn 50, 30 and 20% extra.
