#include <fmt/format.h>

#include <algorithm>

#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Four more boxes of a 9x9 grid are houses.
class Windoku final : public RuleKind {
 public:
  Windoku()
      : RuleKind({.name = "windoku",
                  .title = "Windoku",
                  .noun = "windoku rule",
                  .meaning = "Digits do not repeat within each of the four shaded windows.",
                  .may_be_shaded = true,
                  .reads = Reads::kSameness}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kHeading, "shading", "windoku|hyper|hypersudoku|window"},
            {kClaim, "shading window", "<distinct> / <complete>"}};
  }

  std::vector<Rule> when_named() const override { return {{this}}; }

  std::string fault(const Rule& /*rule*/, const Shape& shape) const override {
    return shape.size() == 9 && shape.is_one_grid() ? "" : "a windoku must be 9x9";
  }

  bool holds(const Rule& /*rule*/, const Layout& /*layout*/, const Board& full) const override {
    return std::ranges::all_of(windows(), [&](const auto& window) { return all_differ(window, full); });
  }

  void constrain(const Rule& /*rule*/, const Layout& /*layout*/, Constraints& constraints) const override {
    int number = 0;
    for (std::vector<Cell>& window : windows()) {
      ++number;
      constraints.add_house(
          {House::Type::kExtra, std::move(window), fmt::format("window {}", number), "windows", number});
    }
  }

  Marks draw(const Rule& /*rule*/, const Shape& /*shape*/) const override {
    Marks marks;
    for (std::vector<Cell>& window : windows()) marks.emplace_back(mark::Shading{std::move(window)});
    return marks;
  }

  std::vector<Suggestion> suggest(const Marks& marks, const Shape& shape) const override {
    if (!fault({this}, shape).empty()) return {};
    const auto shadings = marks_of_type<mark::Shading>(marks);
    Suggestion suggestion{when_named()};
    for (const std::vector<Cell>& window : windows()) {
      const auto shading =
          std::ranges::find(shadings, window, [](const auto& each) { return each.second->cells; });
      if (shading == shadings.end()) return {};
      suggestion.marks.push_back(shading->first);
    }
    return {suggestion};
  }

 private:
  static std::vector<std::vector<Cell>> windows() {
    std::vector<std::vector<Cell>> all;
    for (const Place first : {Place{1, 1}, {1, 5}, {5, 1}, {5, 5}}) {
      std::vector<Cell>& window = all.emplace_back();
      for (int i = 0; i < 9; ++i) window.push_back((first.row + i / 3) * 9 + first.column + i % 3);
    }
    return all;
  }
};

}  // namespace

const RuleKind& kinds::windoku() {
  static const Windoku kind;
  return kind;
}

}  // namespace lens
