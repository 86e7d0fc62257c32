// The usual contest solution to HDU 6212: an interval DP over the runs of a board of two colours.
// It gives no moves, and never parts a pair, so its answer can be above the true minimum.
//
// Reads a board a line. Solves them all once to warm up, and again on the clock. Prints the
// milliseconds, and then the answers.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

constexpr int MAX_RUNS = 205;
int balls[MAX_RUNS];
int fewest[MAX_RUNS][MAX_RUNS];

int solve(const std::string &board) {
  int runs = 0;
  for (size_t at = 0; at < board.size(); at++) {
    if (at > 0 && board[at] == board[at - 1]) balls[runs - 1]++;
    else balls[runs++] = 1;
  }
  for (int i = 0; i < runs; i++) fewest[i][i] = 3 - balls[i];
  for (int span = 1; span < runs; span++) {
    for (int i = 0, j = span; j < runs; i++, j++) {
      int best = 2 * MAX_RUNS;
      for (int k = i; k < j; k++) best = std::min(best, fewest[i][k] + fewest[k + 1][j]);
      // The end runs have the same colour, so they can vanish together, or with a lone ball between.
      if (span % 2 == 0) {
        int ends = balls[i] + balls[j];
        best = std::min(best, fewest[i + 1][j - 1] + (ends == 2));
        for (int k = i + 2; ends < 4 && k < j; k += 2) {
          if (balls[k] == 1) best = std::min(best, fewest[i + 1][k - 1] + fewest[k + 1][j - 1]);
        }
      }
      fewest[i][j] = best;
    }
  }
  return fewest[0][runs - 1];
}

int main() {
  std::vector<std::string> boards;
  for (std::string board; std::cin >> board;) boards.push_back(board);
  std::vector<int> answers;
  std::chrono::duration<double, std::milli> elapsed;
  for (int pass = 0; pass < 2; pass++) {
    answers.clear();
    auto start = std::chrono::steady_clock::now();
    for (const auto &board : boards) answers.push_back(solve(board));
    elapsed = std::chrono::steady_clock::now() - start;
  }
  std::cout << elapsed.count();
  for (int answer : answers) std::cout << ' ' << answer;
}
