#pragma once

namespace wayfront {

struct Position {
  double x;
  double y;
};

inline double squared_distance(Position a, Position b) {
  return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y));
}

}  // namespace wayfront
