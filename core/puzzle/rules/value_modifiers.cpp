#include "puzzle/rules/list.hpp"
#include "puzzle/rules/modifier_kind.hpp"

namespace lens {
namespace {

// The hidden cells count as something else than their digit, and not as its double.
class ValueModifiers final : public ModifierKind {
 public:
  ValueModifiers()
      : ModifierKind(
            {.name = "value-modifiers",
             .title = "Negators",
             .noun = "rule of modified cells",
             .meaning = "One hidden cell in each row, column and box has another value than its digit.",
             .forms = {"negator", "halver", "tripler", "nullifier", "hot", "cold"}},
            {{{-1},
              "negator",
              "the negative of its digit",
              "(negative [of] / minus) <its-digit> / <its-digit> multiplied by minus 1"},
             {{0.5},
              "halver",
              "half its digit",
              "half [of] <its-digit> / <its-digit> (halved / divided by 2)"},
             {{3},
              "tripler",
              "three times its digit",
              "(triple / 3 times) <its-digit> / <its-digit> (tripled / multiplied by 3)"},
             {{0}, "nullifier", "zero", "0"},
             {{1, 1},
              "hot",
              "one more than its digit",
              "1 (more|<higher>) than <its-digit> / <its-digit> plus 1"},
             {{1, -1},
              "cold",
              "one less than its digit",
              "1 <lower> than <its-digit> / <its-digit> minus 1"}}) {}
};

}  // namespace

const RuleKind& kinds::value_modifiers() {
  static const ValueModifiers kind;
  return kind;
}

}  // namespace lens
