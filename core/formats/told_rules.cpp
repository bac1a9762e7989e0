#include "formats/told_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "formats/layout_text.hpp"
#include "formats/text_lines.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {

std::vector<const RuleKind*> kinds_named(const std::vector<std::string>& names) {
  std::vector<const RuleKind*> named;
  const std::string all = lower_case(fmt::format("{}", fmt::join(names, ",")));
  for (const std::string_view name : words_of(all, ",+ ")) {
    const RuleKind* kind = kind_named(name);
    if (kind != nullptr && std::ranges::count(named, kind) == 0) named.push_back(kind);
    if (kind != nullptr || name == "classic" || is_shape_name(name)) continue;
    std::vector<std::string_view> known = {"classic", "jigsaw"};
    for (const RuleKind* each : rule_kinds()) known.push_back(each->info.name);
    throw std::invalid_argument(
        fmt::format("there is no rule \"{}\"; there are: {}", name, fmt::join(known, ", ")));
  }
  return named;
}

}  // namespace lens
