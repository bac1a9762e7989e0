#include "runtime/puzzle_orders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/layout_text.hpp"
#include "formats/text_lines.hpp"
#include "formats/told_rules.hpp"

namespace lens {

PuzzleOrder order_of(int size, const std::vector<std::string>& rules, std::string difficulty) {
  PuzzleOrder order{.shape = usual_shape(size), .kinds = kinds_named(rules)};
  const std::string all = lower_case(fmt::format("{}", fmt::join(rules, ",")));
  for (const std::string_view name : words_of(all, ",+ ")) {
    order.is_jigsaw |= name == "jigsaw";
    if (name == "samurai" && size == Shape().size()) {
      order.shape = Shape::samurai();
    } else if (is_shape_name(name) && name != "jigsaw") {
      throw std::invalid_argument(fmt::format(
          "no {} puzzle of size {} is made; the shapes are jigsaw, and samurai at 9", name, size));
    }
  }
  if (!order.shape.is_one_grid() && (order.is_jigsaw || !order.kinds.empty()))
    throw std::invalid_argument("a samurai is made without further rules");
  std::ranges::replace(difficulty, '-', ' ');
  const std::optional<int> grade = grade_named(lower_case(difficulty));
  if (!grade) {
    std::vector<std::string_view> words;
    words.reserve(kGrades.size());
    for (const Grade& each : kGrades) words.push_back(each.word);
    throw std::invalid_argument(
        fmt::format("there is no difficulty \"{}\"; there are: {}", difficulty, fmt::join(words, ", ")));
  }
  order.grade = *grade;
  return order;
}

}  // namespace lens
