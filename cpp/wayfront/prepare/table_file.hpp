// A prepared table as a file. All numbers are little-endian.
//
//   bytes 0 to 7    "WAYFRTAB"
//   8 to 11         the format's version
//   12 to 27        the algorithm's id, padded with zeros
//   28 to 31        zeros
//   32 to 39        the map's fingerprint
//   40 to 47        the size of the rest
//   48 to 55        a checksum of the header, with this as zero, and of the rest
//   56 on           the table's lines. The jump table and the clusters have none, and are built on loading.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "wayfront/indexes/node_map.hpp"
#include "wayfront/loop/workspace.hpp"

namespace wayfront {

// Throws if the algorithm is not prepared.
std::vector<std::byte> save_table(NodeMap map, Algorithm algorithm);

// Throws if the file is damaged, or was made for another map. Returns the algorithm that it is for.
Algorithm load_table(NodeMap map, std::span<const std::byte> file, Workspace& workspace);

}  // namespace wayfront
