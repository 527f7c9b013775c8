unpacks: Hand in one zip, tarball or 7z, with no password and no links to files outside it.
readme: Add a readme.txt that says how to run the game and who is in the team.
names: Fill in every team member's name and ID.
problems: Answer exercises 4.1 and 4.2, under those numbers, in a plain text file problems.txt.
report: The graduate section adds a report on how Connect-4 was solved.
program: Name the program game.py, in lower case.
robot-game: Take the two players' types as arguments, and play until the board is full.
typed-game: Read each turn as the whole resulting board in tuple form, and print the final board.
marks: Derive both players from Player, whose constructor raises RuntimeError unless given x or o.
robot-turn: >-
  Return a new board and leave the argument alone. After closing a box, draw again until an edge
  closes nothing or the board is full. Start the game only under if __name__ == "__main__".
human-turn: >-
  Print the board as in the assignment's example, ignore spaces and tabs in the input, and ask again
  until the turn is legal.
random: >-
  Replay the game. Take boxes that are offered, avoid drawing a box's third side, and keep within
  30 s a turn and 120 s a game.
