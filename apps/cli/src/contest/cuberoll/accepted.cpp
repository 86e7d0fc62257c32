// The cube stays between the nearest hole on each side. With both, search those cells. With an open
// side, every distance but those that are 2 modulo 4 is a difference of two squares.
#include <algorithm>
#include <climits>
#include <cmath>
#include <iostream>
#include <vector>

bool isSquare(int number) {
  int root = std::lround(std::sqrt(number));
  return root * root == number;
}

int withOpenSide(int distance) {
  if (isSquare(distance)) return 1;
  if (distance % 4 != 2) return 2;
  for (int root = 1; root * root < distance; root++) {
    if (isSquare(distance - root * root)) return 2;
  }
  return 3;  // A roll of 1 leaves an odd distance.
}

int betweenHoles(int start, int goal, int left, int right) {
  std::vector<int> rolls(right, -1), queue{start};
  rolls[start] = 0;
  for (size_t at = 0; rolls[goal] < 0; at++) {
    int cell = queue[at];
    for (int root = 1; root * root < right - left; root++) {
      for (int next : {cell - root * root, cell + root * root}) {
        if (next <= left || next >= right || rolls[next] >= 0) continue;
        rolls[next] = rolls[cell] + 1;
        queue.push_back(next);
      }
    }
  }
  return rolls[goal];
}

int main() {
  int start, goal, left = INT_MIN, right = INT_MAX;
  std::cin >> start >> goal;
  for (int hole; std::cin >> hole;) {
    if (hole < start) left = std::max(left, hole);
    else right = std::min(right, hole);
  }
  if (goal <= left || goal >= right) std::cout << -1;
  else if (left == INT_MIN || right == INT_MAX) std::cout << withOpenSide(std::abs(goal - start));
  else std::cout << betweenHoles(start, goal, left, right);
  std::cout << '\n';
}
