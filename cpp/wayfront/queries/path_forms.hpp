// Ways to make a path on a grid look right.
#pragma once

#include <span>
#include <vector>

#include "wayfront/policies/grid/escape.hpp"
#include "wayfront/policies/grid/grid_filter.hpp"

namespace wayfront {

// Drops the cells at which a path goes straight on, except for the ends of links and the `stops`.
void keep_turns(Grid& grid, std::vector<NodeId>& path, std::span<const NodeId> stops);

// Drops the points that a straight line can skip at no more cost, with the same exceptions. Returns the cost by lines.
// Throws if the path cannot be walked.
double smooth(const GridFilter& filter, std::vector<NodeId>& path, std::span<const NodeId> stops, Workspace& workspace);

// Gives a finished query's path the form that its options ask for, and puts the escape before it. An any-angle path is
// corners already.
void give_form(const GridFilter& filter, const Escape& escape, Query<NodeId>& query, bool is_any_angle,
               Workspace& workspace);

// Appends the path with the fewest turns of all that cost no more than the search's own, from its start to `last`.
// The search must have expanded every node of them. A link counts as a stretch of its own.
void append_straightest(const GridFilter& filter, Nodes<WideRecord> searched, NodeId start, NodeId last,
                        Workspace& workspace, std::vector<NodeId>& path);

}  // namespace wayfront
