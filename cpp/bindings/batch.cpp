#include "bindings/batch.hpp"

#include <string_view>

#include "wayfront/error.hpp"

namespace wayfront::bindings {

void answer_each(FunctionRef<const Outcome&(const Stop&, const Stop&)> answer, FunctionRef<std::size_t()> path_length) {
  const std::vector<double> numbers = take<double>();
  const std::size_t count = numbers.size() / 6;
  std::vector<std::uint8_t> status(count);
  std::vector<double> cost(count);
  std::vector<double> expanded(count);
  std::vector<std::uint32_t> offsets(count + 1);
  for (std::size_t i = 0; i < count; ++i) {
    const double* const pair = &numbers[6 * i];
    try {
      const Outcome& outcome = answer({pair[0], pair[1], pair[2]}, {pair[3], pair[4], pair[5]});
      status[i] = static_cast<std::uint8_t>(outcome.status);
      cost[i] = outcome.cost;
      expanded[i] = static_cast<double>(outcome.stats.expanded);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::outside_map) throw;
      const std::string_view text = error.what();
      refuse(error.code(), {"Query ", i, text.substr(text.find(':'))});
    }
    offsets[i + 1] = static_cast<std::uint32_t>(path_length());
  }
  give(status);
  give(cost);
  give(expanded);
  give(offsets);
}

}  // namespace wayfront::bindings
