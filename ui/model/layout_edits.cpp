#include "ui/model/layout_edits.hpp"

#include <algorithm>

#include "puzzle/rules/list.hpp"

namespace lens::ui {
namespace {

bool is_cage(const Rule& rule) {
  return rule.kind == &kinds::killer();
}

Rule& cage_made_for(Layout& layout, Cell cell) {
  if (cage_of(layout, cell) == nullptr) layout.add({{.kind = &kinds::killer(), .cells = {cell}}});
  return layout.rules[cage_of(layout, cell) - layout.rules.data()];
}

void leave_cage(Layout& layout, Cell cell) {
  for (Rule& rule : layout.rules) {
    if (is_cage(rule)) std::erase(rule.cells, cell);
  }
  std::erase_if(layout.rules, [](const Rule& rule) { return is_cage(rule) && rule.cells.empty(); });
}

Layout with_cages_in_order(Layout layout) {
  const auto first = std::ranges::find_if(layout.rules, is_cage);
  const std::span cages(first, std::find_if_not(first, layout.rules.end(), is_cage));
  for (Rule& cage : cages) std::ranges::sort(cage.cells);
  std::ranges::sort(cages, {}, &Rule::cells);
  return layout;
}

Layout with_cell_in_region(Layout layout, Cell cell, int region) {
  std::vector<int> regions = layout.shape.regions();
  regions[cell] = region;
  layout.shape = Shape::with_regions(layout.size(), std::move(regions));
  return layout;
}

}  // namespace

std::vector<int> box_heights(int size) {
  int rows = 0;
  for (int each = 2; each * each <= size; ++each) rows = size % each == 0 ? each : rows;
  if (rows == 0) return {};
  return rows * rows == size ? std::vector{rows} : std::vector{rows, size / rows};
}

Layout with_box_height(Layout layout, int rows) {
  layout.shape = Shape::with_boxes(rows, layout.size() / rows);
  return layout;
}

Layout with_kind_toggled(Layout layout, const RuleKind& kind) {
  if (layout.has(kind)) {
    layout.remove(kind);
  } else {
    layout.add(kind.when_named());
  }
  return layout;
}

std::vector<int> clues_through(const Layout& layout, Cell cell) {
  std::vector<int> clues;
  for (int index = 0; index < std::ssize(layout.rules); ++index) {
    if (std::ranges::count(layout.rules[index].cells, cell) > 0) clues.push_back(index);
  }
  return clues;
}

const Rule* cage_of(const Layout& layout, int cell) {
  const auto cage = std::ranges::find_if(layout.rules, [&](const Rule& rule) {
    return is_cage(rule) && std::ranges::count(rule.cells, cell) > 0;
  });
  return cage == layout.rules.end() ? nullptr : &*cage;
}

Layout with_region_extended(Layout layout, int member, int cell) {
  const int region = layout.shape.regions()[member];
  return with_cell_in_region(std::move(layout), cell, region);
}

Layout with_cage_extended(Layout layout, int member, int cell) {
  const Rule* cage = cage_of(layout, member);
  // A cage's digits differ, so it has no more cells than there are digits.
  if (member == cell || (cage != nullptr && std::ssize(cage->cells) == layout.size())) return layout;
  leave_cage(layout, cell);
  cage_made_for(layout, member).cells.push_back(cell);
  return with_cages_in_order(std::move(layout));
}

Layout with_new_region(Layout layout, int cell) {
  const int unused = std::ranges::max(layout.shape.regions()) + 1;
  if (unused >= layout.size()) return layout;
  return with_cell_in_region(std::move(layout), cell, unused);
}

Layout with_cage_split(Layout layout, int cell) {
  const Rule* cage = cage_of(layout, cell);
  const bool has_company = cage != nullptr && cage->cells.size() > 1;
  leave_cage(layout, cell);
  if (has_company) cage_made_for(layout, cell);
  return with_cages_in_order(std::move(layout));
}

Layout with_cage_sum(Layout layout, int cell, int sum) {
  cage_made_for(layout, cell).numbers.assign(sum == 0 ? 0 : 1, sum);
  return with_cages_in_order(std::move(layout));
}

}  // namespace lens::ui
