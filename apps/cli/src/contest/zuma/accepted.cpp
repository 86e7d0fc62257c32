// Breadth-first search over boards and hands. Every gap is tried: a ball of another colour between
// two equal ones is sometimes the only way.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <utility>

using State = std::pair<std::string, std::string>;  // The board, and the hand in order.

std::string collapse(std::string board) {
  for (size_t start = 0; start < board.size();) {
    size_t end = std::min(board.find_first_not_of(board[start], start), board.size());
    if (end - start < 3) {
      start = end;
    } else {
      board.erase(start, end - start);
      start = 0;
    }
  }
  return board;
}

// A colour on the board can vanish only if there are three such balls in all.
bool isHopeless(const std::string& board, const std::string& hand) {
  std::string all = board + hand;
  return std::any_of(board.begin(), board.end(),
                     [&](char ball) { return std::count(all.begin(), all.end(), ball) < 3; });
}

int fewestMoves(const State& start) {
  std::set<State> level{start};
  for (int moves = 1; !level.empty(); moves++) {
    std::set<State> next;
    for (const auto& [board, hand] : level) {
      for (size_t ball = 0; ball < hand.size(); ball++) {
        if (ball > 0 && hand[ball] == hand[ball - 1]) continue;
        std::string rest = std::string(hand).erase(ball, 1);
        for (size_t gap = 0; gap <= board.size(); gap++) {
          std::string after = collapse(std::string(board).insert(gap, 1, hand[ball]));
          if (after.empty()) return moves;
          if (!rest.empty() && !isHopeless(after, rest)) next.emplace(after, rest);
        }
      }
    }
    level = std::move(next);
  }
  return -1;
}

int main() {
  std::string board, hand;
  std::cin >> board >> hand;
  std::sort(hand.begin(), hand.end());
  std::cout << fewestMoves({board, hand}) << '\n';
}
