#include "puzzle/rules/figures.hpp"

#include <algorithm>
#include <cmath>

namespace lens {
namespace {

Suggestion suggestion_of(Rule rule, int mark, std::string_view figure) {
  return {{std::move(rule)}, {mark}, Look::kUsual, figure};
}

bool is_figure_in_cell(float width) {
  return width >= 0.45F && width <= 1.05F;
}

}  // namespace

std::vector<Suggestion> marked_cells(const RuleKind& kind, const Marks& marks, const Shape& shape) {
  std::vector<Suggestion> suggestions;
  const auto add = [&](int mark, std::string_view figure, const std::vector<Cell>& cells) {
    Suggestion& suggestion = suggestions.emplace_back(Suggestion{{}, {mark}, Look::kUsual, figure});
    for (const Cell cell : cells) suggestion.rules.push_back({.kind = &kind, .cells = {cell}});
  };
  // One may lie on a larger one, as on a bulb.
  for (const auto& [index, disc] : marks_of_type<mark::Disc>(marks)) {
    const std::vector<Cell> cells = cells_meeting_at(shape, disc->centre);
    if (cells.size() == 1 && is_figure_in_cell(disc->diameter) &&
        !(is_clear(disc->fill) && is_clear(disc->outline)))
      add(index, "circle", cells);
  }
  for (const auto& [index, box] : marks_of_type<mark::Box>(marks)) {
    const std::vector<Cell> cells = cells_meeting_at(shape, box->centre);
    const bool is_square = std::abs(box->width - box->height) < 0.1F && is_figure_in_cell(box->width) &&
                           std::abs(std::remainder(box->degrees, 90.0F)) < 5;
    if (cells.size() == 1 && is_square && !(is_clear(box->fill) && is_clear(box->outline)))
      add(index, "square", cells);
  }
  for (const auto& [index, shading] : marks_of_type<mark::Shading>(marks))
    add(index, "shading", shading->cells);
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(marks)) add(index, "cage", cage->cells);
  for (const Suggestion& line : any_lines(kind, marks, shape))
    add(line.marks[0], line.figure, line.rules[0].cells);
  return suggestions;
}

std::vector<Suggestion> any_cages(const RuleKind& kind, const Marks& marks) {
  std::vector<Suggestion> suggestions;
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(marks)) {
    Rule rule{.kind = &kind, .cells = cage->cells};
    if (const std::optional<int> number = number_in(cage->label)) rule.numbers = {*number};
    if (rule.number() || cage->label.empty()) suggestions.push_back(suggestion_of(rule, index, "cage"));
  }
  return suggestions;
}

std::vector<Suggestion> any_lines(const RuleKind& kind, const Marks& marks, const Shape& shape) {
  std::vector<Suggestion> suggestions;
  const std::vector<Suggestion> thermometers = thermometers_in(kind, marks, shape, true);
  for (const Path& path : paths_in(marks, shape)) {
    const bool has_bulb =
        std::ranges::any_of(thermometers, [&](const Suggestion& each) { return each.marks[0] == path.mark; });
    suggestions.push_back(suggestion_of({.kind = &kind, .cells = path.cells}, path.mark,
                                        path.stroke->has_arrowhead ? "arrow"
                                        : has_bulb                 ? "thermo"
                                                                   : "line"));
  }
  return suggestions;
}

std::vector<Suggestion> any_joints(const RuleKind& kind, int cell_count, const Marks& marks,
                                   const Shape& shape) {
  std::vector<Suggestion> suggestions;
  for (const auto& [index, disc] : marks_of_type<mark::Disc>(marks)) {
    Suggestion dot = suggestion_of({.kind = &kind, .cells = cells_meeting_at(shape, disc->centre)}, index,
                                   cell_count == 2 ? "dot" : "");
    if (std::ssize(dot.rules[0].cells) != cell_count || (is_clear(disc->fill) && is_clear(disc->outline)))
      continue;
    for (const int other : marks_on(marks, disc->centre, index)) {
      const auto* label = std::get_if<mark::Label>(&marks[other]);
      if (label == nullptr) continue;
      dot.rules[0].numbers.push_back(number_in(label->text).value_or(-1));
      dot.marks.push_back(other);
    }
    suggestions.push_back(std::move(dot));
  }
  for (const auto& [index, label] : marks_of_type<mark::Label>(marks)) {
    const Rule rule{.kind = &kind, .cells = cells_meeting_at(shape, label->centre)};
    if (std::ssize(rule.cells) == cell_count && (label->text == "X" || label->text == "V"))
      suggestions.push_back(suggestion_of(rule, index, label->text == "X" ? "x" : "v"));
  }
  return suggestions;
}

std::vector<Suggestion> taken_for(const RuleKind& kind, std::vector<Suggestion> suggestions) {
  for (Suggestion& suggestion : suggestions) {
    for (Rule& rule : suggestion.rules) rule.kind = &kind;
  }
  return suggestions;
}

std::vector<Suggestion> without_numbers(std::vector<Suggestion> suggestions) {
  for (Suggestion& suggestion : suggestions) suggestion.rules[0].numbers.clear();
  return suggestions;
}

std::vector<Suggestion> in_every_form(const std::vector<Suggestion>& suggestions) {
  std::vector<Suggestion> all;
  for (const Suggestion& suggestion : suggestions) {
    for (int form = 0; form < std::ssize(suggestion.rules.at(0).kind->info.forms); ++form) {
      for (Rule& rule : all.emplace_back(suggestion).rules) rule.form = form;
      if (form > 0) all.back().look = Look::kPossible;
    }
  }
  return all;
}

std::vector<std::pair<int, mark::Shading>> areas_in(const Marks& marks) {
  std::vector<std::pair<int, mark::Shading>> areas;
  for (const auto& [index, shading] : marks_of_type<mark::Shading>(marks))
    areas.emplace_back(index, *shading);
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(marks)) {
    if (cage->label.empty()) areas.emplace_back(index, mark::Shading{cage->cells, kTransparent});
  }
  return areas;
}

}  // namespace lens
