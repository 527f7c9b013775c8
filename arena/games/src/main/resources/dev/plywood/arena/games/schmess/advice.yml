unpacks: Hand in one zip, tarball or 7z, with no password and no links to files outside it.
text-only: Delete class files, jars and other compiled or binary files before you pack the hand-in.
names: Fill in your name.
script: >-
  Include a script such as build.bash, with Unix line ends, that builds the program in a clean
  folder. Give the command in a comment, such as "#java Chess 3 5".
build: Compile the hand-in in an empty folder, and mend the first error.
machine-game: >-
  Take the two depths as arguments, and end the game when a king is captured. A small random term in
  the evaluation keeps play from cycling.
opening: Print the board with the starter's printBoard, prompt with "Your move?", and exit on q.
piped-game: >-
  Read every move through one Scanner or reader, since a new one drops the input that the last had
  read ahead. End the game when a king is captured.
last-line: Print "Light wins!" or "Dark wins!" as the very last line, after any board.
invalid-moves: >-
  Check that a move has four characters, is on the board, moves the mover's own piece and is legal.
  If not, say why and prompt again.
reply: Print the board before every move, the machine's too, and prompt only a human.
