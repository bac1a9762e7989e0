#include "puzzle/rules/list.hpp"

#include <algorithm>
#include <array>

namespace lens {

std::span<const RuleKind* const> rule_kinds() {
#define LENS_ADDRESS_OF_KIND(name) &kinds::name(),
  static const std::array all = {LENS_RULE_KINDS(LENS_ADDRESS_OF_KIND)};
#undef LENS_ADDRESS_OF_KIND
  return all;
}

const RuleKind* kind_named(std::string_view name) {
  const auto without_hyphens = [](std::string_view text) {
    std::string letters(text);
    std::erase(letters, '-');
    return letters;
  };
  const auto kind = std::ranges::find(rule_kinds(), without_hyphens(name),
                                      [&](const RuleKind* each) { return without_hyphens(each->info.name); });
  return kind == rule_kinds().end() ? nullptr : *kind;
}

}  // namespace lens
