#include "wayfront/indexes/regions.hpp"

#include <algorithm>
#include <array>
#include <bitset>

namespace wayfront {
namespace {

constexpr int kTileSide = 16;
constexpr std::size_t kTileCells = std::size_t{kTileSide} * kTileSide;

constexpr std::int64_t kWorkPerTile = kTileCells;

Directions contacts(const Passages& passages, NodeId node) {
  const Directions exits = passages.exits()[node];
  if (passages.has_arrows()) return exits | passages.inbound(node);
  // A diagonal that must have a way round its corner connects nothing new.
  const GridRules& rules = passages.lattice().rules();
  return rules.shape == Shape::square && rules.diagonals != Diagonals::always ? exits & kStraightDirections : exits;
}

// The tiles that an area touches, as an area of tiles.
Area tiles_under(Area area) {
  return {{area.first.x / kTileSide, area.first.y / kTileSide}, {area.last.x / kTileSide, area.last.y / kTileSide}};
}

}  // namespace

std::uint32_t Regions::tile_of(Cell cell) const {
  return static_cast<std::uint32_t>(((cell.y / kTileSide) * tiles_across_) + (cell.x / kTileSide));
}

Area Regions::area_of(const Lattice& lattice, std::uint32_t tile) const {
  const auto index = static_cast<int>(tile);
  const Cell first{index % tiles_across_ * kTileSide, index / tiles_across_ * kTileSide};
  return {first, lattice.around(first, kTileSide - 1).last};
}

std::uint32_t Regions::piece_of(const Lattice& lattice, NodeId node) const {
  return tiles_[tile_of(lattice.cell_of(node))].first_piece + pieces_[node];
}

bool Regions::update(const GridMap& grid, Edits edits) {
  const Lattice& lattice = grid.lattice();
  for (const Edit edit : edits) {
    if (edit.kind == Edit::Kind::link) joined_ = false;
    if (!edit.changes_exits()) continue;
    invalidate(lattice, edit.has_area() ? lattice.widened(edit.area, 1, 1) : lattice.whole());
  }
  return true;
}

void Regions::invalidate(const Lattice& lattice, Area area) {
  if (tiles_.empty()) return;
  next_stale_ = 0;
  const Area relabelled = tiles_under(area);
  // The seams of the tiles around refer to these tiles' pieces.
  const Area restitched =
      tiles_under({lattice.around(area.first, kTileSide).first, lattice.around(area.last, kTileSide).last});
  restitched.for_each([&](Cell at) {
    const auto index = static_cast<std::uint32_t>((at.y * tiles_across_) + at.x);
    Tile& tile = tiles_[index];
    if (!tile.stale_seams) stale_.push_back(index);
    tile.stale_seams = true;
    tile.stale_pieces = tile.stale_pieces || relabelled.contains(at);
  });
}

void Regions::label(const Passages& passages, std::uint32_t tile) {
  const Lattice& lattice = passages.lattice();
  const Area area = area_of(lattice, tile);
  std::bitset<kTileCells> labelled;
  std::array<Cell, kTileCells> pending{};
  std::size_t pending_count = 0;
  std::uint16_t piece = 0;
  const auto claim = [&](Cell cell) {
    const auto local = static_cast<std::size_t>(((cell.y - area.first.y) * kTileSide) + cell.x - area.first.x);
    if (labelled[local]) return;
    labelled[local] = true;
    pieces_[lattice.node_at(cell)] = static_cast<std::uint8_t>(piece);
    pending[pending_count++] = cell;
  };
  area.for_each([&](Cell seed) {
    if (!passages.is_wall(seed)) claim(seed);
    if (pending_count == 0) return;
    while (pending_count > 0) {
      const Cell cell = pending[--pending_count];
      for_each_direction(contacts(passages, lattice.node_at(cell)), [&](Direction direction) {
        if (area.contains(step(cell, direction))) claim(step(cell, direction));
      });
    }
    ++piece;
  });
  if (piece != tiles_[tile].piece_count) joined_ = false;
  tiles_[tile].piece_count = piece;
  tiles_[tile].stale_pieces = false;
  ++tiles_labelled_;
}

void Regions::stitch(const Passages& passages, std::uint32_t tile) {
  const Lattice& lattice = passages.lattice();
  const Area area = area_of(lattice, tile);
  new_seams_.clear();
  const auto look_out = [&](Cell cell) {
    const NodeId node = lattice.node_at(cell);
    for_each_direction(contacts(passages, node), [&](Direction direction) {
      const Seam seam{tile_of(step(cell, direction)), pieces_[node], pieces_[node + lattice.offset(direction)]};
      if (seam.other_tile > tile && std::ranges::find(new_seams_, seam) == new_seams_.end()) new_seams_.push_back(seam);
    });
  };
  // Later tiles lie to the right and below.
  Area{{area.last.x, area.first.y}, area.last}.for_each(look_out);
  Area{{area.first.x, area.last.y}, area.last}.for_each(look_out);
  if (new_seams_ != tiles_[tile].seams) {
    joined_ = false;
    tiles_[tile].seams = new_seams_;
  }
  tiles_[tile].stale_seams = false;
}

void Regions::join(const Passages& passages, std::span<const Link> links) {
  std::uint32_t piece_count = 0;
  for (Tile& tile : tiles_) {
    tile.first_piece = piece_count;
    piece_count += tile.piece_count;
  }
  sets_.reset(piece_count);
  for (const Tile& tile : tiles_) {
    for (const Seam& seam : tile.seams) {
      sets_.join(tile.first_piece + seam.piece, tiles_[seam.other_tile].first_piece + seam.other_piece);
    }
  }
  const Lattice& lattice = passages.lattice();
  for (const Link& link : links) {
    if (passages.is_wall(lattice.cell_of(link.from)) || passages.is_wall(lattice.cell_of(link.to))) continue;
    sets_.join(piece_of(lattice, link.from), piece_of(lattice, link.to));
  }
  joined_ = true;
}

bool Regions::refresh(const GridMap& grid, Work work) {
  const Passages& passages = grid.passages();
  const std::span<const Link> links = grid.links();
  const Lattice& lattice = passages.lattice();
  if (tiles_.empty()) {
    tiles_across_ = tiles_under(lattice.whole()).last.x + 1;
    const std::uint32_t tile_count = tile_of(lattice.whole().last) + 1;
    pieces_.resize(lattice.cell_count());
    stale_.reserve(tile_count);
    tiles_.resize(tile_count);
    invalidate(lattice, lattice.whole());
  }
  // Any edit may have moved a link's end into another piece.
  if (!stale_.empty() && !links.empty()) joined_ = false;
  for (; next_stale_ < stale_.size(); ++next_stale_) {
    if (!tiles_[stale_[next_stale_]].stale_pieces) continue;
    if (work.is_spent()) return false;
    label(passages, stale_[next_stale_]);
    work.left -= kWorkPerTile;
  }
  for (; !stale_.empty(); work.left -= kWorkPerTile / 4) {
    if (work.is_spent()) return false;
    stitch(passages, stale_.back());
    stale_.pop_back();
  }
  if (!joined_) join(passages, links);
  return true;
}

bool Regions::connects(const GridMap& grid, NodeId a, NodeId b) {
  if (!joined_ || !stale_.empty()) refresh(grid);
  return sets_.are_joined(piece_of(grid.lattice(), a), piece_of(grid.lattice(), b));
}

}  // namespace wayfront
