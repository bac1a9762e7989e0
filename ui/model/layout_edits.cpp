#include "ui/model/layout_edits.hpp"

#include <algorithm>

#include "formats/layout_text.hpp"

namespace lens::ui {
namespace {

Cage& cage_made_for(Layout& layout, int cell) {
  const Cage* cage = cage_of(layout, cell);
  return cage != nullptr ? layout.cages[cage - layout.cages.data()] : layout.cages.emplace_back(Cage{{cell}});
}

void leave_cage(Layout& layout, int cell) {
  for (Cage& cage : layout.cages) std::erase(cage.cells, cell);
  std::erase_if(layout.cages, [](const Cage& cage) { return cage.cells.empty(); });
}

Layout tidied(Layout layout) {
  layout.regions = in_reading_order(std::move(layout.regions));
  for (Cage& cage : layout.cages) std::ranges::sort(cage.cells);
  std::ranges::sort(layout.cages, {}, &Cage::cells);
  return layout;
}

}  // namespace

std::vector<int> box_heights(int size) {
  const int rows = box_rows_of(usual_layout(size));
  return rows * rows == size ? std::vector{rows} : std::vector{rows, size / rows};
}

Layout with_box_height(Layout layout, int rows) {
  layout.regions = Layout::with_boxes(rows, layout.size / rows).regions;
  return layout;
}

const Cage* cage_of(const Layout& layout, int cell) {
  const auto cage = std::ranges::find_if(
      layout.cages, [&](const Cage& one) { return std::ranges::count(one.cells, cell) > 0; });
  return cage == layout.cages.end() ? nullptr : &*cage;
}

Layout with_region_extended(Layout layout, int member, int cell) {
  layout.regions[cell] = layout.regions[member];
  return tidied(std::move(layout));
}

Layout with_cage_extended(Layout layout, int member, int cell) {
  const Cage* cage = cage_of(layout, member);
  // A cage's digits differ, so it has no more cells than there are digits.
  if (member == cell || (cage != nullptr && std::ssize(cage->cells) == layout.size)) return layout;
  leave_cage(layout, cell);
  cage_made_for(layout, member).cells.push_back(cell);
  return tidied(std::move(layout));
}

Layout with_new_region(Layout layout, int cell) {
  if (const int unused = std::ranges::max(layout.regions) + 1; unused < layout.size)
    layout.regions[cell] = unused;
  return tidied(std::move(layout));
}

Layout with_cage_split(Layout layout, int cell) {
  const Cage* cage = cage_of(layout, cell);
  const bool has_company = cage != nullptr && cage->cells.size() > 1;
  leave_cage(layout, cell);
  if (has_company) cage_made_for(layout, cell);
  return tidied(std::move(layout));
}

Layout with_cage_sum(Layout layout, int cell, int sum) {
  cage_made_for(layout, cell).sum = sum;
  return tidied(std::move(layout));
}

}  // namespace lens::ui
