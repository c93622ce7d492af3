#pragma once

#include <vector>

#include "wayfront/prepare/subject.hpp"

namespace wayfront {

// What there is to draw of an algorithm's table, as records of numbers. Empty if there is no table.
//
//   goal bounds   for each move from `node` whose box is not empty: the node it leads to, then the box's least x and y
//                 and its greatest. On a graph, the four are nodes that lie on those sides.
//   landmarks     each landmark
//   hpa           each edge of the abstract graph: its two doors. This builds every cluster.
std::vector<double> outline_table(Subject subject, Algorithm algorithm, NodeId node);

}  // namespace wayfront
