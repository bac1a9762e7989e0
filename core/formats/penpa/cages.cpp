#include <algorithm>
#include <numeric>

#include "formats/penpa/drawing.hpp"
#include "puzzle/cell_set.hpp"
#include "puzzle/partition.hpp"

namespace lens::penpa {
namespace {

// An outline that is drawn by hand runs between the cells' inner corners, and joins the cells that it enters.
std::vector<std::vector<Cell>> outlined_cages(const Page& page) {
  std::vector<int> cages(page.shape.cell_count(), -1);
  for (const auto& [key, style] : page.part("cage").items()) {
    std::vector<int> joined;
    for (const Spot spot : page.spots_of(key)) {
      const std::optional<Cell> cell = page.shape.cell_at(place_at(spot));
      if (cell && cages[*cell] < 0) cages[*cell] = *cell;
      if (cell) joined.push_back(cages[*cell]);
    }
    if (joined.size() == 2) std::ranges::replace(cages, joined[1], joined[0]);
  }
  return cells_by_part(in_reading_order(std::move(cages)));
}

}  // namespace

void add_cages(const Page& page, Marks& marks) {
  std::vector<mark::Cage> cages;
  for (const Json& points : array_field(page.layer, "killercages")) {
    AnyCells cells;
    for (std::size_t at = 0; at < points.size(); ++at) {
      if (const auto cell = page.cell_centred_on(page.spot_of(number_at(points, at)))) cells.add(*cell);
    }
    if (cells.any()) cages.push_back({cells.list()});
  }
  for (std::vector<Cell>& cells : outlined_cages(page)) {
    // The inside of a cage has no outline.
    const auto has_all = [&](const mark::Cage& cage) { return std::ranges::includes(cage.cells, cells); };
    if (std::ranges::none_of(cages, has_all)) cages.push_back({std::move(cells)});
  }
  for (const auto& [key, number] : page.part("numberS").items()) {
    const Spot spot = page.spots_of(key).at(0);
    const Spot middle = middle_of(place_at(spot));
    const auto cage = std::ranges::find_if(cages, [&](const mark::Cage& each) {
      return each.label.empty() && spot.x < middle.x && spot.y < middle.y &&
             std::ranges::count(each.cells, page.shape.cell_at(place_at(spot))) > 0;
    });
    std::string text = text_at(number, 0);
    if (cage != cages.end()) {
      cage->label = std::move(text);
    } else if (!text.empty()) {
      marks.emplace_back(mark::Label{spot, std::move(text), 0.3F, kBlack});
    }
  }
  std::ranges::move(cages, std::back_inserter(marks));
}

}  // namespace lens::penpa
