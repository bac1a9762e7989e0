#include "judge/testimony.hpp"

#include <algorithm>

namespace lens {

Testimony::Testimony(const Evidence& evidence) : told(evidence.told.kinds) {
  const int size = evidence.layout.size();
  const std::string& text = evidence.told.text.empty() ? evidence.heading.rules_text : evidence.told.text;
  has_text = text.find_first_not_of(" \t\r\n") != std::string::npos;
  const bool is_casual = !has_text && !evidence.names_rules;
  const auto read_casually = [&](const std::string& words, bool casts_doubt) {
    for (Remark& remark : read_rules_text(words, size)) {
      // A title is often at odds with the rule that it names.
      constexpr int kWordsOfATitle = 9;
      const bool is_twist = remark.grasp == Remark::Grasp::kNotUnderstood && !remark.about.empty() &&
                            std::ranges::count(remark.sentence, ' ') >= kWordsOfATitle;
      if (remark.grasp == Remark::Grasp::kRule || (casts_doubt && is_twist))
        remarks.push_back(std::move(remark));
    }
  };
  if (has_text) remarks = read_rules_text(text, size);
  // These may be anything, so they count for what they plainly state.
  if (is_casual) read_casually(evidence.heading.title, false);
  if (!has_text) read_casually(evidence.nearby_text, true);
  for (const Remark& remark : remarks) {
    std::ranges::copy_if(remark.statements, std::back_inserter(statements),
                         [&](const Statement& statement) { return !rules_out(statement.kind); });
  }
}

bool Testimony::rules_out(const RuleKind* kind) const {
  return told && std::ranges::count(*told, kind) == 0;
}

std::vector<const RuleKind*> Testimony::kinds() const {
  if (told) return *told;
  std::vector<const RuleKind*> named;
  for (const Statement& statement : statements) {
    if (std::ranges::count(named, statement.kind) == 0) named.push_back(statement.kind);
  }
  return named;
}

}  // namespace lens
