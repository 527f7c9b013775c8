unpacks: Hand in one zip, tarball or 7z, with no password and no links to files outside it.
folder: Put everything in one folder named mp2.
size: Leave out compiled files, data and anything else that the build does not need.
libraries: Use only what the lab machines have for every user, and nothing for machine learning.
readme: Move what the readme says into the report, and delete the readme.
report: Export the report as report.pdf, and put it in mp2.
report-length: Cut the report to two pages.
report-type: Set the report in 11 pt or larger.
report-sections: Give the report the headings Architecture, Search, Challenges and Weaknesses.
names: Fill in your name and student number.
preferred-size: >-
  Name the file TOURNAMENT, in capitals and with no extension, and put in it only a number from
  5 to 26.
build: Unpack your hand-in in an empty folder on Linux, run make there, and mend its first error.
fallback: Compile the sources in an empty folder, and mend the first error.
executable: >-
  Have make build a program named gobang, or supply a script of that name. A script needs a first
  line such as #!/bin/sh, Unix line ends (run dos2unix on it), and chmod +x.
conduct: >-
  Take -n SIZE and -l, and move first when given -l. After every move, the opponent's too, print a
  line of its own such as "Move played: f6", with nothing after it, and flush the output.
random: >-
  Replay the game. Complete your own five when you can, block the opponent's four, and keep within
  30 s a move and 120 s a game.
baseline: >-
  Replay the game to see which threat was missed. Search at least two plies, score open threes and
  fours for both sides, and keep within 30 s a move and 120 s a game.
