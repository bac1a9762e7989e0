#include "judge/named_clues.hpp"

#include <algorithm>

namespace lens {

std::optional<Evidence> with_named_clues_drawn(const Evidence& evidence, const Testimony& testimony) {
  const auto is_foreign_to_format = [&](const RuleKind* kind) {
    return kind->info.needs_naming && kind->when_named().empty() && !evidence.layout.has(*kind);
  };
  if (!evidence.names_rules || evidence.picture || evidence.is_being_edited || testimony.told ||
      !testimony.has_text || !testimony.unknown_sentences.empty() ||
      std::ranges::none_of(testimony.kinds(), is_foreign_to_format))
    return std::nullopt;
  Evidence drawn = evidence;
  drawn.names_rules = false;
  Layout clues{evidence.layout.shape};
  std::erase_if(drawn.layout.rules, [&](const Rule& rule) {
    if (!rule.cells.empty()) clues.rules.push_back(rule);
    return !rule.cells.empty();
  });
  Marks marks = draw_rules(clues);
  std::ranges::copy(likeliest_marks(evidence.marks), std::back_inserter(marks));
  drawn.marks = {{.options = {{std::move(marks)}}}};
  return drawn;
}

}  // namespace lens
