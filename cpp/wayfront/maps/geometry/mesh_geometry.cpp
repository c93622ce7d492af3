// Sums and products that keep what rounding would drop, after Shewchuk, "Adaptive Precision Floating-Point Arithmetic
// and Fast Robust Geometric Predicates" (1997).
#include "wayfront/maps/geometry/mesh_geometry.hpp"

#include <array>
#include <cstddef>

namespace wayfront {
namespace {

// A result as a double, and the rest of it.
struct Unrounded {
  double rounded;
  double rest;
};

Unrounded add(double a, double b) {
  const double sum = a + b;
  const double from_b = sum - a;
  return {sum, (a - (sum - from_b)) + (b - from_b)};
}

Unrounded multiply(double a, double b) {
  const double product = a * b;
#ifdef FP_FAST_FMA
  return {product, std::fma(a, b, -product)};
#else
  // Halves of 26 bits multiply without rounding.
  const auto halve = [](double value) {
    constexpr double kSplitter = (1 << 27) + 1;
    const double scaled = kSplitter * value;
    const double high = scaled - (scaled - value);
    return Unrounded{high, value - high};
  };
  const auto [a_high, a_low] = halve(a);
  const auto [b_high, b_low] = halve(b);
  return {product, a_low * b_low - (((product - a_high * b_high) - a_low * b_high) - a_high * b_low)};
#endif
}

// A sum of up to eight products, held as parts that grow in size and share no bits.
class ExactSum {
 public:
  void add_product(double a, double b) {
    if (a == 0 || b == 0) return;
    const Unrounded product = multiply(a, b);
    add_term(product.rest);
    add_term(product.rounded);
  }

  // The largest part, which has the sign of the whole.
  [[nodiscard]] double leading_part() const { return size_ > 0 ? parts_[size_ - 1] : 0; }

 private:
  void add_term(double term) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < size_; ++i) {
      const Unrounded sum = add(term, parts_[i]);
      if (sum.rest != 0) parts_[kept++] = sum.rest;
      term = sum.rounded;
    }
    if (term != 0) parts_[kept++] = term;
    size_ = kept;
  }

  std::array<double, 16> parts_{};
  std::size_t size_ = 0;
};

}  // namespace

double exact_side(Position a, Position b, Position point) {
  if (point == b) return 0;
  ExactSum sum;
  const auto add_product = [&sum](Unrounded u, Unrounded v) {
    for (const double u_part : {u.rest, u.rounded}) {
      for (const double v_part : {v.rest, v.rounded}) sum.add_product(u_part, v_part);
    }
  };
  add_product(add(b.x, -a.x), add(point.y, -a.y));
  add_product(add(a.y, -b.y), add(point.x, -a.x));
  return sum.leading_part();
}

}  // namespace wayfront
