#include "puzzle/rules/composed_kind.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "puzzle/rules/figures.hpp"

namespace lens {
namespace {

KindInfo with_measures(KindInfo info, std::span<const Measure> measures) {
  for (const Measure& measure : measures) info.forms.push_back(measure.name);
  info.most_numbers = 1;
  info.needs_naming = info.adds_to_others = true;
  return info;
}

}  // namespace

ComposedKind::ComposedKind(KindInfo kind_info, std::span<const Measure> measures, Words words)
    : RuleKind(with_measures(std::move(kind_info), measures)),
      measures_(measures),
      words_(std::move(words)) {}

int ComposedKind::form_named(std::string_view name) const {
  return static_cast<int>(std::ranges::find(measures_, name, &Measure::name) - measures_.begin());
}

std::string ComposedKind::wording(const Rule& rule, const Layout& /*layout*/) const {
  const std::string number = !words_.clue.empty() ? std::string(words_.clue)
                             : rule.number()      ? std::to_string(*rule.number())
                                                  : "any number";
  return fmt::format("{} {}.", words_.digits, measures_[rule.form].wording(number));
}

std::vector<Phrase> ComposedKind::phrases(int /*size*/) const {
  std::vector<Phrase> phrases;
  const auto add = [&](const std::string& words, int form, std::optional<int> number = std::nullopt) {
    if (form < std::ssize(measures_))
      phrases.push_back({Phrase::Use::kComposed, words_.subject,
                         fmt::format("{} ({})", words_.opening, words), form, number});
  };
  for (int form = 0; form < std::ssize(measures_); ++form) add(measures_[form].phrase(), form);
  add("<consecutive>", form_named("difference"), 1);
  add("not <consecutive>", form_named("difference-not"), 1);
  add("(be in / have) (1 to # / # to 1) ratio", form_named("ratio"));
  add("<double> / <ratio>", form_named("ratio"), 2);
  return phrases;
}

std::string ComposedKind::fault(const Rule& rule, const Shape& shape) const {
  constexpr int kLargestNumber = 99'999'999;
  // Beyond this many digits, the sets that a variety has to remember are too many.
  constexpr int kLargestSizeForVariety = 9;
  const Measure& measure = measures_[rule.form];
  if (rule.number() && (!measure.takes_number() || *rule.number() < 0 || *rule.number() > kLargestNumber))
    return fmt::format("{} cannot have the number {}", name_of(rule, shape), *rule.number());
  if (measure.quantity == Measure::Quantity::kVariety && shape.size() > kLargestSizeForVariety)
    return fmt::format("{} needs a grid of up to 9x9", name_of(rule, shape));
  return cells_fault(rule, shape);
}

bool ComposedKind::holds(const Rule& rule, const Layout& layout, const Board& full) const {
  const Measure& measure = measures_[rule.form];
  return (measure.takes_number() && !rule.number()) ||
         std::ranges::all_of(groups_of(rule, layout.shape), [&](const std::vector<Cell>& cells) {
           return measure.holds(values_of(cells, full), rule.number().value_or(0));
         });
}

void ComposedKind::constrain(const Rule& rule, const Layout& layout, Constraints& constraints) const {
  const Measure& measure = measures_[rule.form];
  if (measure.takes_number() && !rule.number()) return;
  const int number = rule.number().value_or(0);
  for (const std::vector<Cell>& cells : groups_of(rule, layout.shape)) {
    if (cells.size() == 2 && cells[0] != cells[1]) {
      constraints.add_pair(cells[0], cells[1], [&](int a, int b) { return measure.holds({a, b}, number); });
    } else if (measure.name == "sum") {
      constraints.add_sum(equation(cells, {}), number);
    } else {
      constraints.add_automaton(cells, measure.automaton(number));
    }
  }
}

std::vector<Suggestion> ComposedKind::suggest(const Marks& marks, const Shape& shape) const {
  std::vector<Suggestion> suggestions = in_every_form(clues_among(marks, shape));
  for (Suggestion& suggestion : suggestions) {
    Rule& rule = suggestion.rules[0];
    if (!measures_[rule.form].takes_number()) rule.numbers.clear();
  }
  return suggestions;
}

std::vector<Rule> ComposedKind::invent(const Shape& shape, const Board& solution,
                                       std::mt19937& random) const {
  const auto form = static_cast<int>(random() % measures_.size());
  const Measure& measure = measures_[form];
  std::vector<Rule> clues;
  std::vector<bool> taken(shape.cell_count());
  for (int attempt = 0;
       when_named().empty() && attempt < 2 * shape.cell_count() && std::ssize(clues) < shape.size();
       ++attempt) {
    Rule clue{this, form, {}, random_cells(shape, taken, random)};
    if (!fault(clue, shape).empty() || groups_of(clue, shape).empty() ||
        std::ranges::any_of(clue.cells, [&](Cell cell) { return taken[cell]; }))
      continue;
    const int amount =
        quantity_of(measure.quantity, values_of(groups_of(clue, shape)[0], solution)).value_or(0);
    const int own = measure.relation == Measure::Relation::kIsNot ? amount + 1 : amount;
    if (measure.takes_number())
      clue.numbers = words_.clue.empty() && !clues.empty() ? clues[0].numbers : std::vector{own};
    if (!holds(clue, {shape}, solution)) continue;
    for (const Cell cell : clue.cells) taken[cell] = true;
    clues.push_back(std::move(clue));
  }
  return clues;
}

ComposedGlobalKind::ComposedGlobalKind(KindInfo kind_info, std::span<const Measure> measures, Words words,
                                       std::vector<Place> steps, std::size_t length,
                                       std::vector<std::pair<std::string_view, std::vector<int>>> usual)
    : ComposedKind(std::move(kind_info), measures, std::move(words)),
      steps_(std::move(steps)),
      length_(length),
      usual_(std::move(usual)) {}

std::vector<Rule> ComposedGlobalKind::when_named() const {
  std::vector<Rule> rules;
  rules.reserve(usual_.size());
  for (const auto& [measure, numbers] : usual_) rules.push_back({this, form_named(measure), numbers});
  return rules;
}

std::vector<std::vector<Cell>> ComposedGlobalKind::groups_of(const Rule& /*rule*/, const Shape& shape) const {
  std::vector<std::vector<Cell>> runs;
  for (const Place first : shape.places()) {
    for (const Place step : steps_) {
      std::vector<Cell> run;
      for (Place place = first; run.size() < length_ && shape.cell_at(place); place = place + step)
        run.push_back(*shape.cell_at(place));
      if (run.size() == length_) runs.push_back(std::move(run));
    }
  }
  return runs;
}

Marks ComposedLineKind::draw(const Rule& rule, const Shape& shape) const {
  return {mark::Stroke{middles_of(shape, rule.cells), colour_, 0.18F}};
}

std::string ComposedLineKind::cells_fault(const Rule& rule, const Shape& shape) const {
  return line_fault(rule, shape);
}

std::vector<Suggestion> ComposedLineKind::clues_among(const Marks& marks, const Shape& shape) const {
  return any_lines(*this, marks, shape);
}

std::vector<Cell> ComposedLineKind::random_cells(const Shape& shape, const std::vector<bool>& taken,
                                                 std::mt19937& random) const {
  return random_walk(
      shape, 3 + static_cast<int>(random() % 2), taken, [](const auto&, Cell) { return true; }, random);
}

std::vector<std::vector<Cell>> ComposedLineKind::runs_along(const Rule& rule, std::size_t length) {
  std::vector<Cell> cells = rule.cells;
  const bool is_loop = cells.size() > length && cells.front() == cells.back();
  for (std::size_t index = 1; is_loop && index + 1 < length; ++index) cells.push_back(rule.cells[index]);
  std::vector<std::vector<Cell>> runs;
  for (auto start = cells.begin(); cells.end() - start >= static_cast<long>(length); ++start)
    runs.emplace_back(start, start + length);
  return runs;
}

}  // namespace lens
