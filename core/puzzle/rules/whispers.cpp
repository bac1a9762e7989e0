#include <fmt/format.h>

#include "puzzle/rules/gap_line.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Neighbours on the line differ by at least the number, or without one by half the size, rounded up.
class Whispers final : public GapLineKind {
 public:
  Whispers()
      : GapLineKind(
            {.name = "whispers",
             .title = "German Whispers",
             .noun = "whisper line",
             .meaning = "Neighbours on a green whisper line differ by at least half the highest digit.",
             .most_numbers = 1,
             .reads = Reads::kValues},
            {{103, 240, 103}}) {}

  std::vector<Phrase> phrases(int size) const override {
    using enum Phrase::Use;
    const std::string gap = std::to_string(gap_of({}, size));
    return {{kName, "line", "[german] whisper [line]"},
            {kClaim, "line ?joined", apart_by(gap)},
            {kClaim, "line =whispers ?joined", apart_by("#")},
            {kClaim, "line adjacent|joined ?adjacent ?joined ?pair",
             apart_by(gap) + " / <differ-by> at least half highest digit"},
            {kClaim, "line adjacent|joined ?adjacent ?joined ?pair", apart_by("#")},
            {kAside, "line ?adjacent", "<may-repeat>"}};
  }

  int gap_of(const Rule& rule, int size) const override { return rule.number().value_or((size + 1) / 2); }

  std::string fault(const Rule& rule, const Shape& shape) const override {
    if (const int gap = gap_of(rule, shape.size()); gap < 1 || gap >= shape.size())
      return fmt::format("{} cannot have the number {}", name_of(rule, shape), gap);
    return line_fault(rule, shape);
  }

  std::string wording(const Rule& rule, const Layout& layout) const override {
    return fmt::format("Neighbours on a green whisper line differ by at least {}.",
                       gap_of(rule, layout.size()));
  }
};

}  // namespace

const RuleKind& kinds::whispers() {
  static const Whispers kind;
  return kind;
}

}  // namespace lens
