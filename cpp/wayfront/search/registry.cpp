#include "wayfront/search/registry.hpp"

#include <array>
#include <string>

#include "wayfront/build.hpp"
#include "wayfront/error.hpp"

namespace wayfront {
namespace {

// Stands for a row that this build leaves out.
constexpr Descriptor kAbsent{.traits = {.spaces = 0}};

template <auto Field, Algorithm Row>
WAYFRONT_INLINE inline auto field_in_build(const Descriptor& descriptor) {
  constexpr bool kIsId = std::is_same_v<decltype(Field), decltype(&Descriptor::id)>;
  return (is_built(Row) || kIsId ? descriptor : kAbsent).*Field;
}

}  // namespace

template <auto Field>
std::remove_cvref_t<decltype(Descriptor{}.*Field)> field_of(Algorithm algorithm) {
  static const std::array column{
#define WAYFRONT_ALGORITHM(name, descriptor, build) field_in_build<Field, Algorithm::name>(descriptor),
#include "wayfront/registry.def"
  };
  return column[static_cast<std::size_t>(algorithm)];
}

template decltype(Descriptor::id) field_of<&Descriptor::id>(Algorithm);
template decltype(Descriptor::name) field_of<&Descriptor::name>(Algorithm);
template decltype(Descriptor::summary) field_of<&Descriptor::summary>(Algorithm);
template decltype(Descriptor::traits) field_of<&Descriptor::traits>(Algorithm);
template decltype(Descriptor::on_grids) field_of<&Descriptor::on_grids>(Algorithm);
template decltype(Descriptor::on_graphs) field_of<&Descriptor::on_graphs>(Algorithm);
template decltype(Descriptor::on_meshes) field_of<&Descriptor::on_meshes>(Algorithm);
template decltype(Descriptor::with_callbacks) field_of<&Descriptor::with_callbacks>(Algorithm);
template decltype(Descriptor::prepare) field_of<&Descriptor::prepare>(Algorithm);
template decltype(Descriptor::is_prepared) field_of<&Descriptor::is_prepared>(Algorithm);
template decltype(Descriptor::outline) field_of<&Descriptor::outline>(Algorithm);

void check_fit(Algorithm algorithm, MapTraits map) {
  const Traits wanted = traits_of(algorithm);
  if (wanted.fits(map)) return;
  std::string message(id_of(algorithm));
  if (wanted.spaces == 0) {
    message += " is not in wayfront/grid: use 'wayfront'.";
  } else if (wanted.searches(map.kind)) {
    message += " needs a plain grid, without terrain costs, links, thin walls or one-way cells.";
  } else {
    message.append(" does not search ").append(kSpaceNames[static_cast<std::size_t>(map.kind)]).append(" maps.");
  }
  const char* separator = " These fit this map: ";
  for (const Algorithm other : kAlgorithms) {
    if (!fits(other, map)) continue;
    message.append(separator).append(id_of(other));
    separator = ", ";
  }
  refuse(ErrorCode::unsupported, {message, "."});
}

}  // namespace wayfront
