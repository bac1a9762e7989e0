#include "judge/testimony.hpp"

#include <algorithm>

namespace lens {

Testimony::Testimony(const Evidence& evidence) : told(evidence.told.kinds) {
  const int size = evidence.layout.size();
  const std::string& text = evidence.told.text.empty() ? evidence.heading.rules_text : evidence.told.text;
  has_text = text.find_first_not_of(" \t\r\n") != std::string::npos;
  remarks = read_rules_text(has_text || evidence.names_rules ? text : evidence.heading.title, size);
  // A title may be anything, so it counts for what it plainly states and casts no doubt.
  if (!has_text)
    std::erase_if(remarks, [](const Remark& remark) {
      return remark.grasp > Remark::Grasp::kUnclear || remark.statements.empty();
    });
  for (Remark& remark : remarks) {
    if (!has_text) remark.grasp = Remark::Grasp::kUnderstood;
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
