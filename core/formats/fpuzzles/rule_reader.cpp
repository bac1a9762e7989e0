#include "formats/fpuzzles/rule_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/fpuzzles/spellings.hpp"
#include "formats/link_notes.hpp"
#include "formats/text_lines.hpp"
#include "puzzle/rules/gap_line.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/outside_kind.hpp"

namespace lens::fpuzzles {
namespace {

std::optional<int> number_in(const Json& value, const char* key) {
  if (value.is_number()) return small_number(value, key);
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  const std::vector<std::string_view> words = words_of(text, " ");
  if (value.is_null() || (value.is_string() && words.empty())) return std::nullopt;
  if (const std::optional<int> number = words.size() == 1 ? whole_number(words[0]) : std::nullopt)
    return number;
  throw std::runtime_error(fmt::format("the `{}` {:.20} is not a number", key, value.dump(-1, ' ', true)));
}

class ItemReader {
 public:
  ItemReader(const Spelling& spelling, const Shape& shape, std::vector<Rule>& rules)
      : spelling_(spelling), shape_(shape), rules_(rules) {}

  void add(std::vector<Cell> cells = {}, std::vector<int> numbers = {}, std::string_view form = {}) {
    const std::vector<std::string_view>& forms = spelling_.kind().info.forms;
    const auto index =
        std::ranges::find(forms, lower_case(form.empty() ? spelling_.form : form), lower_case) -
        forms.begin();
    if (!forms.empty() && index == std::ssize(forms))
      throw std::runtime_error(fmt::format("the value \"{:.20}\" is not known", form));
    rules_.push_back({&spelling_.kind(), static_cast<int>(index), std::move(numbers), std::move(cells)});
  }

  void read(const Json& item) {
    switch (spelling_.entry) {
      case Entry::kCell:
        return add({cell_of(item.contains("cell") ? item["cell"] : Json())});
      case Entry::kEachCell:
        for (const Cell cell : cells_of(array_field(item, "cells"))) add({cell});
        return;
      case Entry::kNamedForm:
        if (const std::string form = text_field(item, "value"); !form.empty())
          add(cells_of(array_field(item, "cells")), {}, form);
        return;
      case Entry::kValues:
        if (!array_field(item, "values").empty())
          add(cells_of(array_field(item, "cells")), read_values(item, "values", shape_.size()));
        return;
      case Entry::kClone:
        return read_clone(item);
      case Entry::kLines:
        for (const Json& line : array_field(item, "lines")) {
          if (line.size() > 1) add(cells_of(line), numbers_of(item));
        }
        return;
      case Entry::kArrow:
        return read_arrow(item);
      case Entry::kOutside:
        return read_outside(item);
      default:
        if (note_in(text_or_number_field(item, "value"))) return;
        return add(cells_of(array_field(item, "cells")), numbers_of(item));
    }
  }

 private:
  [[nodiscard]] Cell cell_of(const Json& name) const {
    const Place place = read_place(name);
    if (!shape_.cell_at(place))
      throw std::runtime_error(fmt::format("{} is not a cell of the grid", place_name(place)));
    return *shape_.cell_at(place);
  }

  [[nodiscard]] std::vector<Cell> cells_of(const Json& names) const {
    std::vector<Cell> cells;
    for (const Json& name : names) cells.push_back(cell_of(name));
    return cells;
  }

  static std::vector<int> numbers_of(const Json& item) {
    const std::optional<int> number =
        item.contains("value") ? number_in(item["value"], "value") : std::nullopt;
    return number ? std::vector{*number} : std::vector<int>();
  }

  void read_clone(const Json& item) {
    std::vector<Cell> cells = cells_of(array_field(item, "cells"));
    const std::vector<Cell> copies = cells_of(array_field(item, "cloneCells"));
    if (copies.size() != cells.size())
      throw std::runtime_error("a clone has more or fewer cells than its copy");
    cells.insert(cells.end(), copies.begin(), copies.end());
    add(std::move(cells));
  }

  void read_arrow(const Json& item) {
    std::vector<Cell> head = cells_of(array_field(item, "cells"));
    std::ranges::sort(head);
    for (const Json& line : array_field(item, "lines")) {
      if (line.size() < 2) continue;
      std::vector<Cell> cells = cells_of(line);
      if (std::ranges::count(head, cells[0]) == 0)
        throw std::runtime_error("a line does not start in its circle");
      cells.erase(cells.begin());
      cells.insert(cells.begin(), head.begin(), head.end());
      add(std::move(cells), std::vector(head.size() == 1 ? 0 : 1, static_cast<int>(head.size())));
    }
  }

  void read_outside(const Json& item) {
    const std::vector<int> numbers = numbers_of(item);
    if (numbers.empty()) return;
    const Place place = read_place(item.contains("cell") ? item["cell"] : Json());
    const auto inwards = [&](int line) { return line < 0 ? 1 : line >= shape_.size() ? -1 : 0; };
    Place step{inwards(place.row), inwards(place.column)};
    if (const std::string way = text_field(item, "direction"); way.size() == 2)
      step = {way[0] == 'U' ? -1 : 1, way[1] == 'L' ? -1 : 1};
    rules_.push_back(
        dynamic_cast<const OutsideKind&>(spelling_.kind()).clue_at(shape_, place, step, numbers[0]));
  }

  const Spelling& spelling_;
  const Shape& shape_;
  std::vector<Rule>& rules_;
};

void read_spelling(const Json& json, const Spelling& spelling, const Shape& shape, std::vector<Rule>& rules) {
  const std::string key(spelling.key);
  ItemReader reader(spelling, shape, rules);
  if (spelling.entry == Entry::kFlag) {
    if (json.contains(key) && json[key] != false && !json[key].is_null()) reader.add();
  } else if (spelling.entry == Entry::kNegative) {
    if (std::ranges::count(array_field(json, "negative"), Json(key)) > 0) reader.add();
  } else if (spelling.entry == Entry::kInGrid) {
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
      std::vector<int> values = read_values(
          json["grid"][shape.place_of(cell).row][shape.place_of(cell).column], key.c_str(), shape.size());
      if (!values.empty() && std::ssize(values) < shape.size()) reader.add({cell}, std::move(values));
    }
  } else {
    for (const Json& item : array_field(json, key.c_str())) reader.read(item);
  }
}

// A whisper's usual gap needs no number, and one less makes it Dutch.
void name_whispers(const Shape& shape, std::vector<Rule>& rules) {
  for (Rule& rule : rules) {
    for (const RuleKind* kind : {&kinds::whispers(), &kinds::dutch_whispers()}) {
      if (rule.kind == &kinds::whispers() &&
          rule.number() == dynamic_cast<const GapLineKind&>(*kind).gap_of({}, shape.size()))
        rule = {.kind = kind, .cells = rule.cells};
    }
  }
}

// Four extra regions in the right places are a windoku.
void name_windoku(const Shape& shape, std::vector<Rule>& rules) {
  const Rule windoku{&kinds::windoku()};
  if (!fault_of(windoku, shape).empty()) return;
  std::vector<Rule> rest = rules;
  for (const Mark& window : windoku.kind->draw(windoku, shape)) {
    if (std::erase(rest,
                   Rule{.kind = &kinds::extraregion(), .cells = std::get<mark::Shading>(window).cells}) == 0)
      return;
  }
  rules = std::move(rest);
  rules.push_back(windoku);
}

}  // namespace

std::vector<int> read_values(const Json& object, const char* key, int size) {
  std::vector<int> values;
  for (const Json& item : array_field(object, key)) {
    const int value = values.emplace_back(number_in(item, key).value_or(0));
    if (value < 1 || value > size)
      throw std::runtime_error(fmt::format("`{}` holds {}, which is not from 1 to {}", key, value, size));
  }
  std::ranges::sort(values);
  return values;
}

std::vector<Rule> read_rules(const Json& json, const Shape& shape) {
  std::vector<Rule> rules;
  for (const Spelling& spelling : spellings()) {
    if (spelling.entry == Entry::kHouses || &spelling.kind() == &kinds::dutch_whispers()) continue;
    try {
      read_spelling(json, spelling, shape, rules);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(fmt::format("in `{}`, {}", spelling.key, error.what()));
    }
  }
  for (Rule& rule : rules) {
    if (rule.kind == &kinds::killer() || rule.kind == &kinds::extraregion()) std::ranges::sort(rule.cells);
  }
  if (std::erase(rules, Rule{&kinds::all_ratios()}) > 0)
    std::ranges::copy(negative_rules(kinds::all_ratios(), rules), std::back_inserter(rules));
  name_whispers(shape, rules);
  name_windoku(shape, rules);
  // The format lists the rising diagonal first.
  if (rules.size() > 1 && rules[1].kind == &kinds::diagonal()) std::swap(rules[0], rules[1]);
  return rules;
}

}  // namespace lens::fpuzzles
