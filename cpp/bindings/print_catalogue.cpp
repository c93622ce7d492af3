// Prints the core's catalogue, names and limits as TypeScript, so that the two languages cannot disagree about them.
#include <cstddef>
#include <iomanip>
#include <iostream>
#include <span>

#include "wayfront/catalogue.hpp"
#include "wayfront/limits.hpp"
#include "wayfront/query.hpp"
#include "wayfront/space/lattice.hpp"
#include "wayfront/space/navmesh_data.hpp"

namespace wayfront {
namespace {

void print_list(std::span<const char* const> names, unsigned chosen = ~0U) {
  std::cout << '[';
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (((chosen >> i) & 1U) != 0) std::cout << std::quoted(names[i]) << ", ";
  }
  std::cout << ']';
}

void print_names(const char* constant, std::span<const char* const> names) {
  std::cout << "export const " << constant << " = ";
  print_list(names);
  std::cout << " as const;\n";
}

void print_catalogue() {
  std::cout << std::boolalpha << "// Made by the build from cpp/wayfront/catalogue.hpp.\n"
            << "/** The algorithms: what each is, where it fits, when it is exact, and the options that affect it. */\n"
            << "export const algorithms = Object.freeze([\n";
  for (const CatalogueEntry& entry : kCatalogue) {
    std::cout << "  { id: " << std::quoted(entry.id) << ", name: " << std::quoted(entry.name)
              << ", summary: " << std::quoted(entry.summary) << ", spaces: ";
    print_list(kSpaceNames, entry.spaces);
    std::cout << ", plainOnly: " << entry.plain_only
              << ", optimal: " << std::quoted(kOptimalityNames[static_cast<std::size_t>(entry.optimal)])
              << ", options: ";
    print_list(kOptionNames, entry.options);
    std::cout << ", preparation: " << std::quoted(kPreparingNames[static_cast<std::size_t>(entry.preparation)])
              << " },\n";
  }
  std::cout << "] as const);\n";
  print_names("heuristics", kHeuristicNames);
  print_names("openLists", kOpenListNames);
  print_names("tieBreaks", kTieBreakNames);
  print_names("pathForms", kPathFormNames);
  print_names("statuses", kStatusNames);
  print_names("reasons", kReasonNames);
  print_names("shapes", kShapeNames);
  print_names("hexLayouts", kHexLayoutNames);
  print_names("diagonalRules", kDiagonalsNames);
  print_names("directions", kDirectionNames);
  std::cout << "export const limits = { gridCells: " << kMaxGridCells << ", gridSide: " << kMaxGridSide
            << ", graphNodes: " << kMaxGraphNodes << ", graphEdges: " << kMaxGraphEdges
            << ", meshPolygons: " << kMaxMeshPolygons << ", minCellCost: " << kMinCellCost
            << ", maxCellCost: " << kMaxCellCost << ", maxEdgeCost: " << kMaxEdgeCost << " } as const;\n";
  std::cout << "export const defaultMaxStep = " << kDefaultMaxStep << ";\n";
}

}  // namespace
}  // namespace wayfront

int main() { wayfront::print_catalogue(); }
