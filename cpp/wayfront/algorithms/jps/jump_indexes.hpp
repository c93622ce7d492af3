// The indexes of jump point search on a plain square grid, and when they are worth building.
#pragma once

#include <cstddef>
#include <cstdint>

#include "wayfront/algorithms/jps/jump_point_graph.hpp"
#include "wayfront/algorithms/jps/jump_point_landmarks.hpp"

namespace wayfront {

// Each is built or repaired if need be.
const JumpTable& jump_table(Grid& grid);
// Null if it would be too large.
const JumpPointGraph* jump_point_graph(Grid& grid);
// It adds to them until there are `wanted`.
const JumpPointLandmarks& jump_point_landmarks(Grid& grid, std::size_t wanted = JumpPointLandmarks::kCount);

// Whether there are so many jump points that jumps are too short to pay.
bool is_noisy(Grid& grid);

// Whether the index is there, or the build policy allows it.
bool is_jump_table_due(Grid& grid);
bool is_jump_point_graph_due(Grid& grid);
// Builds the graph, or one more of its landmarks, if the build policy allows that and there is memory for it.
void add_landmark_if_due(Grid& grid);

}  // namespace wayfront
