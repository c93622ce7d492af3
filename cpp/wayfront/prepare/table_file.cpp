#include "wayfront/prepare/table_file.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "wayfront/error.hpp"
#include "wayfront/prepare/preparation.hpp"
#include "wayfront/search/registry.hpp"

namespace wayfront {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::array kMagic{'W', 'A', 'Y', 'F', 'R', 'T', 'A', 'B'};
constexpr std::uint32_t kVersion = 1;

struct Header {
  std::array<char, 8> magic = kMagic;
  std::uint32_t version = kVersion;
  std::array<char, 20> id{};
  std::uint64_t fingerprint = 0;
  std::uint64_t size = 0;
  std::uint64_t checksum = 0;
};

// Tells accidents apart, and is no guard against forgery. Each step can be undone, so one changed word always shows.
class Hash {
 public:
  [[gnu::noinline]] void add(std::uint64_t word) {
    state_ = (state_ ^ word) * 0x9E37'79B9'7F4A'7C15U;
    state_ ^= state_ >> 29U;
  }
  void add_real(double number) { add(std::bit_cast<std::uint64_t>(number)); }
  // A whole number of words.
  void add_bytes(std::span<const std::byte> bytes) {
    for (std::size_t at = 0; at + sizeof(std::uint64_t) <= bytes.size(); at += sizeof(std::uint64_t)) {
      std::uint64_t word = 0;
      std::memcpy(&word, &bytes[at], sizeof(word));
      add(word);
    }
  }
  [[nodiscard]] std::uint64_t value() const { return state_; }

 private:
  std::uint64_t state_ = 1;
};

// Of the moves and their costs, which is all that a table depends on.
std::uint64_t fingerprint(NodeMap map) {
  Hash hash;
  hash.add(map.node_count());
  if (Grid* const grid = map.grid()) {
    hash.add(grid->lattice().width());
    hash.add(static_cast<std::uint64_t>(grid->lattice().rules().shape));
    hash.add(grid->lattice().neighbours({0, 0}));
    hash.add_real(grid->lattice().has_diagonals() ? grid->lattice().length(kSouthEast) : 0);
    for (NodeId node = 0; node < map.node_count(); ++node) {
      hash.add(map.is_wall(node) ? ~0U : grid->passages().exits()[node]);
      hash.add_real(grid->terrain()[node]);
    }
    for (const LinkArc& arc : grid->link_arcs(Travel::forwards).all()) {
      hash.add((std::uint64_t{arc.from} << 32U) | arc.to);
      hash.add_real(arc.cost);
    }
    return hash.value();
  }
  const Adjacency& arcs = map.graph()->adjacency(Travel::forwards);
  for (const std::uint32_t first : arcs.first) hash.add(first);
  for (const NodeId target : arcs.target) hash.add(target);
  for (const double cost : arcs.cost) hash.add_real(cost);
  return hash.value();
}

std::uint64_t checksum(Header header, std::span<const std::byte> rest) {
  header.checksum = 0;
  Hash hash;
  hash.add_bytes(std::as_bytes(std::span(&header, 1)));
  hash.add_bytes(rest);
  return hash.value();
}

}  // namespace

std::vector<std::byte> save_table(NodeMap map, Algorithm algorithm) {
  const std::string_view id = id_of(algorithm);
  check_fit(algorithm, map.traits());
  if (traits_of(algorithm).preparation == Preparing::none) refuse(ErrorCode::unsupported, {id, " has no table."});
  Table* const table = map.tables().find(algorithm);
  if (table == nullptr && traits_of(algorithm).preparation == Preparing::required) {
    refuse(ErrorCode::not_prepared, {"There is no table to save: ", id, " has not been prepared since the last edit."});
  }
  const std::span<const std::byte> rest = table == nullptr ? std::span<std::byte>() : table->bytes();
  Header header{.fingerprint = fingerprint(map), .size = rest.size()};
  std::ranges::copy(id, header.id.begin());
  header.checksum = checksum(header, rest);

  std::vector<std::byte> file(sizeof(header) + rest.size());
  std::memcpy(file.data(), &header, sizeof(header));
  std::ranges::copy(rest, file.begin() + sizeof(header));
  return file;
}

Algorithm load_table(NodeMap map, std::span<const std::byte> file, Workspace& workspace) {
  Header header{.magic = {}, .version = 0};
  std::ranges::copy(file.first(std::min(file.size(), sizeof(header))), reinterpret_cast<std::byte*>(&header));
  if (header.magic != kMagic) refuse(ErrorCode::bad_file, {"This is not a Wayfront table."});
  if (header.version > kVersion) {
    refuse(ErrorCode::bad_file, {"The table has version ", header.version, ", and needs a newer Wayfront."});
  }
  if (file.size() < sizeof(header) || file.size() - sizeof(header) < header.size) {
    refuse(ErrorCode::bad_file, {"The table is cut short, at ", file.size(), " bytes."});
  }
  const std::span<const std::byte> rest = file.subspan(sizeof(header));
  if (rest.size() != header.size || header.checksum != checksum(header, rest)) {
    refuse(ErrorCode::bad_file, {"The table is damaged: its checksum is wrong."});
  }
  header.id.back() = 0;
  const auto entry = std::ranges::find(kAlgorithms, std::string_view(header.id.data()), id_of);
  if (entry == kAlgorithms.end()) refuse(ErrorCode::bad_file, {"The table's algorithm needs a newer Wayfront."});
  if (header.fingerprint != fingerprint(map)) {
    refuse(ErrorCode::bad_file,
           {"The table belongs to another map, or to this one with other rules or before an edit."});
  }
  const auto algorithm = *entry;
  const std::unique_ptr<IndexBuilder> builder = start_preparation(map, algorithm, workspace);
  builder->accept_saved(rest);
  builder->finish();
  return algorithm;
}

}  // namespace wayfront
