#include "wayfront/maps/grid/passages.hpp"

#include <algorithm>

namespace wayfront {
namespace {

// The diagonals that the rule lets past the two cells beside each. `open` is the set of open cells around a cell.
Directions passable_corners(Directions open, Diagonals rule) {
  if (rule == Diagonals::always) return kAllDirections;
  // For each diagonal, in their order, whether the cell to its east or west is open, and the one to its north or south.
  const Directions east = open & 1U;
  const Directions west = (open >> kWest) & 1U;
  const Directions south = (open >> kSouth) & 1U;
  const Directions north = (open >> kNorth) & 1U;
  const Directions across =
      (east * (only(kSouthEast) | only(kNorthEast))) | (west * (only(kNorthWest) | only(kSouthWest)));
  const Directions along =
      (south * (only(kSouthEast) | only(kSouthWest))) | (north * (only(kNorthWest) | only(kNorthEast)));
  return kStraightDirections | (rule == Diagonals::one_corner ? across | along : across & along);
}

}  // namespace

Passages::Passages(const Lattice& lattice, bool is_open)
    : lattice_(lattice),
      open_(padded({lattice.width(), lattice.height()}) + 1),
      exits_(lattice.cell_count()),
      thin_walls_(lattice.cell_count()),
      arrows_(lattice.cell_count()),
      barred_(lattice.cell_count()) {
  if (!is_open) return;
  for (int y = 0; y < lattice.height(); ++y) std::fill_n(&open_[padded({0, y})], lattice.width(), 1);
  refresh(lattice_.whole());
}

void Passages::set_wall(Cell cell, bool wall) {
  open_[padded(cell)] = wall ? 0 : 1;
  refresh(lattice_.around(cell, 1));
}

void Passages::set_walls(std::span<const std::uint8_t> walls) {
  const auto width = static_cast<std::size_t>(lattice_.width());
  for (int y = 0; y < lattice_.height(); ++y) {
    std::ranges::transform(walls.subspan(lattice_.node_at({0, y}), width), &open_[padded({0, y})],
                           [](std::uint8_t wall) { return wall == 0; });
  }
  refresh(lattice_.whole());
}

void Passages::set_thin_wall(Cell cell, Direction side, bool wall) {
  const auto mark = [&](Cell at, Direction direction) {
    const NodeId node = lattice_.node_at(at);
    thin_walls_.set(node, wall ? thin_walls_[node] | only(direction) : thin_walls_[node] & ~only(direction));
  };
  mark(cell, side);
  mark(step(cell, side), opposite(side));
  refresh(lattice_.around(cell, 1));
}

void Passages::set_arrow(Cell cell, Direction arrow) {
  arrows_.set(lattice_.node_at(cell), arrow ^ kNoDirection);
  refresh(lattice_.around(cell, 1));
}

void Passages::copy_barriers(NodeId node, const Passages& source, Directions barred) {
  thin_walls_.set(node, source.thin_walls_[node]);
  arrows_.set(node, source.arrows_[node]);
  barred_.set(node, barred);
}

void Passages::block(Area area, UndoLog& log) {
  constexpr auto kTowards = [](Direction straight, Direction left, Direction right) {
    return only(straight) | only(left) | only(right);
  };
  const Area near = lattice_.widened(area, 1, 1);
  const auto [first, last] = area;
  UndoLog::Writer writer(log, static_cast<std::size_t>(2 * near.cell_count()));
  for (int y = near.first.y; y <= near.last.y; ++y) {
    std::uint8_t* const open = open_cells_in_row(y);
    std::uint8_t* const exits = &exits_[lattice_.node_at({0, y})];
    const Directions from_row = y < first.y  ? kTowards(kSouth, kSouthEast, kSouthWest)
                                : y > last.y ? kTowards(kNorth, kNorthEast, kNorthWest)
                                             : kAllDirections;
    for (int x = near.first.x; x <= near.last.x; ++x) {
      if (open[x] == 0) continue;
      const Directions lost = from_row & (x < first.x  ? kTowards(kEast, kNorthEast, kSouthEast)
                                          : x > last.x ? kTowards(kWest, kNorthWest, kSouthWest)
                                                       : kAllDirections);
      writer.set(exits[x], exits[x] & ~lost);
      if (lost == kAllDirections) writer.set(open[x], 0);
    }
  }
  // That is all, unless a move may pass a wall's corner.
  if (lattice_.rules().shape != Shape::square || lattice_.cuts_corners()) refresh(near);
}

Directions Passages::one_way_entrances(NodeId node) const {
  const Cell cell = lattice_.cell_of(node);
  Directions entrances = 0;
  for_each_direction(lattice_.neighbours(cell), [&](Direction direction) {
    if (!is_wall(step(cell, direction)) && has(exits_[node + lattice_.offset(direction)], opposite(direction))) {
      entrances |= only(direction);
    }
  });
  return entrances;
}

// Whether an arrow or a thin wall forbids a move that the walls allow.
bool Passages::is_barred(Cell cell, Direction direction) const {
  const NodeId from = lattice_.node_at(cell);
  const NodeId to = from + lattice_.offset(direction);
  for (const Direction compass : {arrow(from), arrow(to)}) {
    if (compass != kNoDirection && lattice_.opposes(cell, direction, compass)) return true;
  }
  if (has(lattice_.sides(cell), direction)) return has(thin_walls_[from], direction);

  // A diagonal has two ways round its corner. A thin wall across one closes it, as a wall on it does. But even where
  // diagonals may squeeze between walls, they do not pass through a line of thin walls.
  const Diagonals rule = lattice_.rules().diagonals;
  const Direction across = kSteps[direction].x > 0 ? kEast : kWest;
  const Direction along = kSteps[direction].y > 0 ? kSouth : kNorth;
  const auto is_closed = [&](Direction first, Direction second) {
    return has(thin_walls_[from], first) || has(thin_walls_[to], opposite(second)) ||
           (rule != Diagonals::always && is_wall(step(cell, first)));
  };
  return rule == Diagonals::no_corner_cutting ? is_closed(across, along) || is_closed(along, across)
                                              : is_closed(across, along) && is_closed(along, across);
}

void Passages::refresh(Area area) {
  const auto [first, last] = area;
  const Diagonals corners = lattice_.has_diagonals() ? lattice_.rules().diagonals : Diagonals::always;
  const std::ptrdiff_t stride = lattice_.width() + 2;
  for (int y = first.y; y <= last.y; ++y) {
    const std::uint8_t* const row = &open_[padded({0, y})];
    std::uint8_t* const exits = &exits_[lattice_.node_at({0, y})];
    const Directions even = lattice_.neighbours({0, y});
    const Directions odd = lattice_.neighbours({1, y});
    for (int x = first.x; x <= last.x; ++x) {
      Directions open = 0;
      for (Direction d = 0; d < kDirectionCount; ++d)
        open |= Directions{row[(kSteps[d].y * stride) + x + kSteps[d].x]} << d;
      exits[x] =
          static_cast<std::uint8_t>(row[x] * (open & (x % 2 == 0 ? even : odd) & passable_corners(open, corners)));
    }
    if (!thin_walls_.any() && !arrows_.any()) continue;
    for (int x = first.x; x <= last.x; ++x) {
      exits[x] &= static_cast<std::uint8_t>(~barred_[lattice_.node_at({x, y})]);
      for_each_direction(exits[x], [&](Direction direction) {
        if (is_barred({x, y}, direction)) exits[x] &= static_cast<std::uint8_t>(~only(direction));
      });
    }
  }
}

}  // namespace wayfront
