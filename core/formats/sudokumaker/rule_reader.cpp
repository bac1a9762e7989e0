#include "formats/sudokumaker/rule_reader.hpp"

#include <algorithm>

#include "formats/sudokumaker/places.hpp"
#include "formats/text_lines.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"

namespace lens::sudokumaker {
namespace {

enum class Entry { kFlag, kEachCell, kCells, kCages, kLines, kEdges, kCorners, kOutside, kArrows, kClones };
using enum Entry;

struct Spelling {
  int type;
  const RuleKind& (*kind)();
  Entry entry;
  int form = 0;
};

constexpr Spelling kSpellings[] = {
    {10, kinds::diagonal, kFlag},        {11, kinds::diagonal, kFlag, 1},
    {12, kinds::antiking, kFlag},        {13, kinds::antiknight, kFlag},
    {14, kinds::disjoint, kFlag},        {15, kinds::nonconsecutive, kFlag},
    {16, kinds::global_2x2, kFlag},      {100, kinds::oddeven, kEachCell, 1},
    {101, kinds::oddeven, kEachCell},    {102, kinds::minmax, kEachCell, 1},
    {103, kinds::minmax, kEachCell},     {200, kinds::kropki, kEdges},
    {201, kinds::kropki, kEdges, 1},     {202, kinds::xv, kEdges},
    {300, kinds::thermo, kLines},        {301, kinds::killer, kCages},
    {302, kinds::clone, kClones},        {303, kinds::quadruple, kCorners},
    {304, kinds::look_and_say, kCages},  {305, kinds::extraregion, kCells},
    {400, kinds::renban, kLines},        {401, kinds::whispers, kLines},
    {402, kinds::palindrome, kLines},    {403, kinds::between, kLines},
    {404, kinds::regionsum, kLines},     {406, kinds::entropic, kLines},
    {407, kinds::lockout, kLines},       {408, kinds::arrow, kArrows},
    {409, kinds::doublearrow, kLines},   {500, kinds::littlekiller, kOutside},
    {501, kinds::sandwich, kOutside},    {502, kinds::xsum, kOutside},
    {503, kinds::skyscraper, kOutside},  {504, kinds::numbered_rooms, kOutside},
    {600, kinds::indexer, kEachCell, 1}, {601, kinds::indexer, kEachCell}};

// Which of the usual ways to group the digits of a 9x9 it has: 0 by size, 1 by remainder of 3, 2 by parity.
std::optional<int> grouping_of(const Json& constraint) {
  const Json groupings[] = {{0x00E, 0x070, 0x380}, {0x092, 0x124, 0x248}, {0x154, 0x2AA}};  // bit d is d
  const Json& groups = array_field(constraint, "groups");
  const auto* found = std::ranges::find_if(groupings, [&](const Json& each) {
    return std::is_permutation(each.begin(), each.end(), groups.begin(), groups.end());
  });
  return found == std::end(groupings) ? std::nullopt : std::optional(static_cast<int>(found - groupings));
}

// The kind and form that its settings make of the type's. False if they are not known.
bool apply_settings(const Json& constraint, const Shape& shape, Rule& model) {
  if (constraint.value("slow", Json()) == true) model.kind = &kinds::slowthermo();
  if (constraint.contains("minDifference")) {
    const int gap = number_field(constraint, "minDifference");
    if (gap != (shape.size() + 1) / 2) model.numbers = {gap};
  }
  if (model.kind == &kinds::entropic() || model.kind == &kinds::global_2x2()) {
    const std::optional<int> grouping = shape.size() == 9 ? grouping_of(constraint) : std::nullopt;
    if (!grouping) return false;
    const std::array lines = {&kinds::entropic(), &kinds::modular(), &kinds::parity_line()};
    if (model.kind == lines[0]) {
      model.kind = lines[*grouping];
    } else {
      model.form = *grouping;
    }
  }
  return constraint.value("singleRegionTotals", Json()) != true;
}

class RuleReader {
 public:
  RuleReader(Rule model, const Shape& shape) : model_(std::move(model)), shape_(shape) {}

  std::vector<Rule> read(const Json& constraint, Entry entry) && {
    const auto list = [&](const char* key) -> const Json& { return array_field(constraint, key); };
    if (entry == kFlag) add({});
    if (entry == kCells && !list("cells").empty()) add(sorted(list("cells")));
    for (const Cell cell : cells_of(entry == kEachCell ? list("cells") : Json(), shape_)) add({cell});
    for (const Json& cage : list("cages"))
      add(sorted(array_field(cage, "cells"))).numbers = value_of(cage, 0);
    for (const char* key : {"lines", "thermometers"}) {
      for (const Json& line : list(key)) {
        if (line.size() > 1) add(cells_of(line, shape_));
      }
    }
    for (const Json& clue : list("clues")) read_clue(clue, entry);
    for (const Json& arrow : list("bulbsWithArrows")) read_arrow(arrow);
    for (std::size_t copy = 1; entry == kClones && copy < list("groups").size(); ++copy) {
      std::vector<Cell>& cells = add(sorted(list("groups")[0])).cells;
      std::ranges::copy(sorted(list("groups")[copy]), std::back_inserter(cells));
    }
    return std::move(rules_);
  }

 private:
  Rule& add(std::vector<Cell> cells) {
    rules_.emplace_back(model_).cells = std::move(cells);
    return rules_.back();
  }

  [[nodiscard]] std::vector<Cell> sorted(const Json& numbers) const {
    std::vector<Cell> cells = cells_of(numbers, shape_);
    std::ranges::sort(cells);
    return cells;
  }

  // None if it has none, or the usual one.
  static std::vector<int> value_of(const Json& clue, int usual) {
    const std::string text = text_or_number_field(clue, "value");
    const int value = text.empty() ? usual : whole_number(text).value_or(-1);
    return value == usual ? std::vector<int>() : std::vector{value};
  }

  void read_clue(const Json& clue, Entry entry) {
    const Spot spot = spot_of(clue, shape_);
    if (entry == kOutside) return read_outside(clue, place_at(spot));
    Rule& rule = add(cells_meeting_at(shape_, spot));
    if (entry == kCorners) {
      for (const Json& digit : array_field(clue, "digits"))
        rule.numbers.push_back(small_number(digit, "digits"));
      std::ranges::sort(rule.numbers);
    } else if (rule.kind != &kinds::xv()) {
      rule.numbers = value_of(clue, rule.form + 1);
    } else {
      rule.form = number_field(clue, "value") == 5 ? 1 : 0;
      rule.numbers = value_of(clue, rule.form == 1 ? 5 : 10);
    }
  }

  void read_outside(const Json& clue, Place place) {
    const std::vector<int> value = value_of(clue, -1);
    if (value.empty()) return;
    const auto inwards = [&](int line) { return line < 0 ? 1 : line >= shape_.size() ? -1 : 0; };
    Place step{inwards(place.row), inwards(place.column)};
    if (model_.kind == &kinds::littlekiller()) {
      const int slope = clue.value("diagonal", Json()) == 1 ? -1 : 1;  // rows for each column
      step = step.row != 0 ? Place{step.row, step.row * slope} : Place{step.column * slope, step.column};
    }
    if (step != Place{})
      rules_.push_back(dynamic_cast<const OutsideKind&>(*model_.kind).clue_at(shape_, place, step, value[0]));
  }

  // A pill's cells are listed from the units up, and each line starts in one of them.
  void read_arrow(const Json& arrow) {
    std::vector<Cell> head = cells_of(array_field(arrow, "bulbCells"), shape_);
    std::ranges::reverse(head);
    for (const Json& line : array_field(arrow, "arrows")) {
      std::vector<Cell> cells = cells_of(line, shape_);
      if (!cells.empty() && std::ranges::count(head, cells[0]) > 0) cells.erase(cells.begin());
      cells.insert(cells.begin(), head.begin(), head.end());
      add(std::move(cells)).numbers.assign(head.size() == 1 ? 0 : 1, static_cast<int>(head.size()));
    }
  }

  Rule model_;
  const Shape& shape_;
  std::vector<Rule> rules_;
};

// False if one of them is not known.
bool add_negatives(const Json& constraint, const Rule& model, std::vector<Rule>& rules) {
  const Json& negatives = array_field(constraint, "negative");
  if (model.kind == &kinds::xv() && negatives.size() == 2 && std::ranges::count(negatives, Json(5)) == 1 &&
      std::ranges::count(negatives, Json(10)) == 1) {
    rules.push_back({&kinds::all_xv()});
    return true;
  }
  // Here a dot of either colour lifts a ban.
  for (const char* key : {"overrideNegativeRatios", "overrideNegativeDifferences"}) {
    if (constraint.value(key, Json()) == false && !array_field(constraint, "clues").empty()) return false;
  }
  for (const Json& negative : negatives) {
    const int number = small_number(negative, "negative");
    const RuleKind& kind = model.kind == &kinds::xv() ? kinds::all_xv()
                           : model.form == 0          ? kinds::nonconsecutive()
                                                      : kinds::all_ratios();
    const bool is_usual = model.kind != &kinds::xv() && number == model.form + 1;
    rules.push_back({.kind = &kind, .numbers = std::vector(is_usual ? 0 : 1, number)});
  }
  return true;
}

}  // namespace

std::optional<std::vector<Rule>> rules_of(const Json& constraint, const Shape& shape) {
  const auto* spelling = std::ranges::find(kSpellings, number_field(constraint, "type"), &Spelling::type);
  if (spelling == std::end(kSpellings)) return std::nullopt;
  Rule model{&spelling->kind(), spelling->form};
  if (!apply_settings(constraint, shape, model)) return std::nullopt;
  if (spelling->entry != kOutside && model.kind != &kinds::xv() && model.kind != &kinds::kropki() &&
      spelling->entry != kCorners && !array_field(constraint, "clues").empty())
    return std::nullopt;
  std::vector<Rule> rules = RuleReader(model, shape).read(constraint, spelling->entry);
  const auto is_sound = [&](const Rule& rule) { return fault_of(rule, shape).empty(); };
  if (spelling->entry == kEdges && !add_negatives(constraint, model, rules)) return std::nullopt;
  return std::ranges::all_of(rules, is_sound) ? std::optional(std::move(rules)) : std::nullopt;
}

}  // namespace lens::sudokumaker
