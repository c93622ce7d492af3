#include "wayfront/open_lists/open_list.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <set>
#include <tuple>

#include "random_grid.hpp"

namespace wayfront::testing {
namespace {

TEST(OpenList, YieldsTheLeastPriorityAndThenTheLargerGWhateverTheRange) {
  for (const OpenListKind kind : {OpenListKind::indexed_heap, OpenListKind::lazy_heap, OpenListKind::buckets}) {
    for (const double rise : {1e-9, 1.0, 300.0, 1e12}) {
      Dice dice(1);
      OpenList list;
      list.reset({.kind = kind, .rise = rise}, 0);
      std::set<std::tuple<double, double, NodeId>> expected;
      for (NodeId node = 0; node < 5000; ++node) {
        const double g = dice.below(50);
        const double h = dice.one_in(20) ? std::ldexp(dice.below(9) - 4, dice.below(90)) : dice.below(50);
        list.push(node, g, h);
        expected.emplace(g + h, -g, node);
        while (!expected.empty() && dice.one_in(2)) {
          ASSERT_EQ(list.pop([](NodeId /*node*/) { return false; }), std::get<NodeId>(*expected.begin()));
          expected.erase(expected.begin());
        }
      }
    }
  }
}

}  // namespace
}  // namespace wayfront::testing
