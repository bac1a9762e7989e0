#include <fmt/format.h>

#include "puzzle/rules/gap_line.hpp"
#include "puzzle/rules/line_kind.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Neighbours on the line differ by at least one less than those on a German whisper.
class DutchWhispers final : public GapLineKind {
 public:
  DutchWhispers()
      : GapLineKind({.name = "dutch-whispers",
                     .title = "Dutch Whispers",
                     .noun = "Dutch whisper line",
                     .meaning = "Neighbours on an orange Dutch whisper line differ by at least one less than "
                                "half the highest digit.",
                     .reads = Reads::kValues},
                    {{255, 166, 0}}) {}

  std::vector<Phrase> phrases(int size) const override {
    using enum Phrase::Use;
    const std::string gap = std::to_string(gap_of({}, size));
    return {{kName, "line", "dutch [whisper] [line]"},
            {kClaim, "line ?joined", apart_by(gap)},
            {kClaim, "line adjacent|joined ?adjacent ?joined ?pair",
             apart_by(gap) + " / <differ-by> at least 1 less than half highest digit"},
            {kAside, "line ?adjacent", "<may-repeat>"}};
  }

  int gap_of(const Rule& /*rule*/, int size) const override { return (size + 1) / 2 - 1; }

  std::string wording(const Rule& rule, const Layout& layout) const override {
    return fmt::format("Neighbours on an orange Dutch whisper line differ by at least {}.",
                       gap_of(rule, layout.size()));
  }
};

}  // namespace

const RuleKind& kinds::dutch_whispers() {
  static const DutchWhispers kind;
  return kind;
}

}  // namespace lens
