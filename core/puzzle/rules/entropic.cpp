#include "puzzle/puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/rules/thirds.hpp"
#include "puzzle/rules/toolkit.hpp"

namespace lens {
namespace {

// Any three cells in a row on the line hold a low, a middle and a high digit.
class Entropic final : public ThirdsKind {
 public:
  Entropic()
      : ThirdsKind(
            {.name = "entropic",
             .title = "Entropic Line",
             .noun = "entropic line",
             .meaning =
                 "Any three cells in a row on a peach entropic line hold a low, a middle and a high digit."},
            {{255, 204, 170}}) {}

  std::vector<Phrase> phrases(int /*size*/) const override {
    using enum Phrase::Use;
    return {
        {kName, "line", "entropic|entropy [line]"},
        {kClaim, "line",
         "<three-cells> (<has> [1] [<digit>] [from|of [set]] <low> [and] [1] [<digit>] [from|of "
         "[set]] <mid> [and] [1] [<digit>] [from|of [set]] <high> [<digit>] / <one-of-each> <low> "
         "[and] <mid> [and] <high> / <has> [1] <digit> from|of each (entropy|entropic) set|group|class / "
         "alternate between [set of] <low> [and] <mid> [and] <high> [in same [continuous] order])"},
        {kAside, "line",
         "<may-repeat> / <any-order> / (for 2 cell line / if line be [only] 2 cell long) [both of] "
         "<digit> (be from different set|group / have different entropy) / [1] [<digit>] from <low> "
         "[and] [1] [<digit>] from <mid> [and] [1] [<digit>] from <high> / this cause <digit> <at> to "
         "alternate in pattern / of length 2 not contain 2 <digit> from same [low middle or high] "
         "(rank|set|group)"},
        {kClaim, "line",
         "<three-cells> not be from same set of low middle or high <digit> [that be] 1 2 3 4 5 6 or 7 8 9"}};
  }

 private:
  // Where the digits do not part evenly, the low and the high ones are equally many.
  int third_of(int value, int size) const override {
    const int outer = (size + 1) / 3;
    return value <= outer ? 0 : value > size - outer ? 2 : 1;
  }
};

}  // namespace

const RuleKind& kinds::entropic() {
  static const Entropic kind;
  return kind;
}

}  // namespace lens
