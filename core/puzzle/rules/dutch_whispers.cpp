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
                                "half the highest digit."},
                    {{255, 166, 0}}) {}

  std::vector<Phrase> phrases(int size) const override {
    return {
        {"dutch", fmt::format("whisper line colour consecutive differ distinct least {}", gap_of({}, size))},
        {fmt::format("line differ|distinct|apart least {}", gap_of({}, size)),
         "colour repeat consecutive whisper"}};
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
