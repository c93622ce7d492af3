#include "wayfront/open_lists/sorted_buckets.hpp"

#include <algorithm>

namespace wayfront {

void SortedBuckets::reset(double width) {
  list_.clear();
  ring_.clear();
  far_.clear();
  first_far_ = kLastBucket + 1;
  in_ring_ = 0;
  per_width_ = 1 / width;
  current_ = -kLastBucket;
}

void SortedBuckets::push_outside_ring(double priority, std::uint64_t tie_and_node, std::int64_t bucket) {
  if (bucket <= current_) {
    list_.push({priority, tie_and_node});
  } else {
    far_.push({priority, tie_and_node});
    first_far_ = std::min(first_far_, bucket);
  }
}

void SortedBuckets::take_from_far() {
  for (current_ = first_far_; first_far_ == current_;) {
    push(far_.top());
    far_.pop();
    first_far_ = far_.empty() ? kLastBucket + 1 : bucket_of(far_.top());
  }
}

}  // namespace wayfront
