#include "wayfront/prepare/preparation.hpp"

#include "wayfront/search/registry.hpp"

namespace wayfront {
namespace {

class NoJobs final : public IndexBuilder {
 public:
  NoJobs(NodeMap map, Algorithm algorithm) : IndexBuilder(map, algorithm) {}

 private:
  void work_out(std::uint32_t /*job*/, std::span<std::byte> /*result*/) override {}
};

}  // namespace

std::unique_ptr<IndexBuilder> start_preparation(NodeMap map, Algorithm algorithm, Workspace& workspace) {
  check_fit(algorithm, map.traits());
  const auto start = field_of<&Descriptor::prepare>(algorithm);
  return start != nullptr ? start(map, workspace) : std::make_unique<NoJobs>(map, algorithm);
}

void prepare(NodeMap map, Algorithm algorithm, Workspace& workspace) {
  const std::unique_ptr<IndexBuilder> builder = start_preparation(map, algorithm, workspace);
  for (std::uint32_t job = 0; job < builder->job_count(); ++job) builder->accept(job, 1, builder->work(job, 1));
  builder->finish();
}

bool is_prepared(NodeMap map, Algorithm algorithm) {
  if (!fits(algorithm, map.traits())) return false;
  const Preparing preparation = traits_of(algorithm).preparation;
  if (preparation == Preparing::optional) return field_of<&Descriptor::is_prepared>(algorithm)(map);
  return preparation == Preparing::none || map.tables().find(algorithm) != nullptr;
}

std::vector<double> outline_table(NodeMap map, Algorithm algorithm, NodeId node) {
  std::vector<double> numbers;
  const auto outline = field_of<&Descriptor::outline>(algorithm);
  if (outline != nullptr && traits_of(algorithm).searches(map.traits().kind)) outline(map, node, numbers);
  return numbers;
}

}  // namespace wayfront
