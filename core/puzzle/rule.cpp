#include "puzzle/rule.hpp"

#include <fmt/format.h>

namespace lens {

std::string fault_of(const Rule& rule, const Shape& shape) {
  const KindInfo& info = rule.kind->info;
  if (std::ssize(rule.numbers) > info.most_numbers) {
    return info.most_numbers == 0 ? fmt::format("{} takes no number", name_of(rule, shape))
                                  : fmt::format("{} has too many numbers", name_of(rule, shape));
  }
  if (std::ssize(rule.cells) > 2 * shape.cell_count())
    return fmt::format("{} has too many cells", name_of(rule, shape));
  if (!rule.cells.empty() && !rule.kind->when_named().empty())
    return fmt::format("the {} takes no cells", info.noun);
  return rule.kind->fault(rule, shape);
}

std::string name_of(const Rule& rule, const Shape& shape) {
  const KindInfo& info = rule.kind->info;
  std::string name = info.forms.empty() ? fmt::format("the {}", info.noun)
                                        : fmt::format("the {} {}", info.forms[rule.form], info.noun);
  return rule.cells.empty() ? name : fmt::format("{} at {}", name, shape.name_of(rule.cells[0]));
}

}  // namespace lens
