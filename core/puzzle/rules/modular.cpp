#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/thirds.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Any three cells in a row on the line differ modulo 3.
class Modular final : public ThirdsKind {
 public:
  Modular()
      : ThirdsKind({.name = "modular",
                    .title = "Modular Line",
                    .noun = "modular line",
                    .meaning = "Any three cells in a row on a teal modular line leave different remainders "
                               "when divided by 3."},
                   {{51, 187, 170}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {{kName, "line", "[3] (modular|modulo|mod) [3] [line]"},
            {kClaim, "line",
             "<three-cells> (<classes> / alternate between [set of] 1 4 7 2 5 8 and 3 6 9 [in same "
             "[continuous] order] / (leave|have) [3] different remainder (if divided by / "
             "modulo|mod) 3 / <has> (complete|full) set of (residue|remainder|digit) modulo|mod 3 / <has> "
             "[1] <digit> of|from each (residue|remainder) [class] modulo|mod 3)"},
            {kAside, "line", "<may-repeat> / <any-order> / <classes>"},
            {kClaim, "line",
             "<three-cells> not be from same set of [modulo|mod 3] residual|residue|remainder [modulo|mod 3] "
             "[that be] 1 4 7 2 5 8 or 3 6 9"}};
  }

 private:
  int third_of(int value, int /*size*/) const override { return (value - 1) % 3; }
};

}  // namespace

const RuleKind& kinds::modular() {
  static const Modular kind;
  return kind;
}

}  // namespace lens
