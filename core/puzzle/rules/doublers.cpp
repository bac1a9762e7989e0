#include "puzzle/rules/list.hpp"
#include "puzzle/rules/modifier_kind.hpp"

namespace lens {
namespace {

// The hidden cells count double.
class Doublers final : public ModifierKind {
 public:
  Doublers()
      : ModifierKind(
            {.name = "doublers",
             .title = "Doublers",
             .noun = "rule of doublers",
             .meaning = "One hidden cell in each row, column and box counts double."},
            {{{2},
              "doubler",
              "double its digit",
              "(double|twice / 2 times) <its-digit> / <its-digit> (doubled / multiplied by 2 / times 2)"}}) {}
};

}  // namespace

const RuleKind& kinds::doublers() {
  static const Doublers kind;
  return kind;
}

}  // namespace lens
