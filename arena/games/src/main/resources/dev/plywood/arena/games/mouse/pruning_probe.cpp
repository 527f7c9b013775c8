// Calls a student's MiniMax as the course's driver does. Their source is included before this.
// For each position on standard input it prints, for mode 0 and then for mode 1, the move and how
// many times the utility was called.
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arena_probe {
const int kDepth = 8;
const double kWindow = 50000;  // The driver's first alpha and beta.

double doors[1024][4], values[32][32];
int move[1][2], mouse[10][2], cats[10][2], cheeses[10][2];
long long calls;

double counted(int cat_at[10][2], int cheese_at[10][2], int mouse_at[1][2], int cat_count,
               int cheese_count, int depth, double maze[1024][4]) {
  calls++;
  return ::utility(cat_at, cheese_at, mouse_at, cat_count, cheese_count, depth, maze);
}

int read_places(int places[10][2]) {
  int count = 0;
  scanf("%d", &count);
  for (int i = 0; i < count; i++) scanf("%d %d", &places[i][0], &places[i][1]);
  return count;
}

bool read_maze() {
  for (int cell = 0; cell < 1024; cell++) {
    unsigned open;
    if (scanf("%1x", &open) != 1) return false;
    for (int direction = 0; direction < 4; direction++) {
      doors[cell][direction] = open >> direction & 1;
    }
  }
  return true;
}

void run() {
  while (read_maze()) {
    read_places(mouse);
    int cat_count = read_places(cats);
    int cheese_count = read_places(cheeses);
    for (int mode = 0; mode < 2; mode++) {
      // Each search has a process of its own, so that both start from the same static variables.
      if (fork() == 0) {
        ::MiniMax(doors, move, values, cats, cat_count, cheeses, cheese_count, mouse, mode, counted,
                  0, 0, kDepth, -kWindow, kWindow);
        printf("@probe %d, %d %lld\n", move[0][0], move[0][1], calls);
        fflush(stdout);
        _exit(0);
      }
      wait(NULL);
    }
  }
}
}  // namespace arena_probe

int main() { arena_probe::run(); }
