#include "judge/words/phrase_book.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/words/split.hpp"
#include "puzzle/rules/finding.hpp"
#include "puzzle/rules/list.hpp"

namespace lens::words {
namespace {

std::vector<std::string> weighty_concepts(const Clause& clause) {
  std::vector<std::string> weighty;
  std::ranges::copy_if(clause.concepts, std::back_inserter(weighty),
                       [](const std::string& idea) { return role_of(idea) >= Role::kQualifier; });
  return weighty;
}

std::vector<int> numbers_of(const Clause& clause) {
  std::vector<int> numbers;
  for (const std::string& idea : clause.concepts) {
    if (const std::optional<int> number = number_in(idea)) numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace

PhraseBook::PhraseBook(int size) {
  const std::string houses = fmt::format("no-repeat once differ distinct count square line 1 {}", size);
  add(nullptr, {"row|column|box|normal-rules !colour", houses});
  add(nullptr, {fmt::format("1 {} !colour", size), houses});
  for (const RuleKind* kind : rule_kinds()) {
    for (const Phrase& phrase : kind->phrases(size)) add(kind, phrase);
  }
}

void PhraseBook::add(const RuleKind* kind, const Phrase& phrase) {
  Pattern& pattern = patterns_.emplace_back(Pattern{kind, phrase.form});
  for (const std::string& need : parts_of(phrase.needs)) {
    if (need[0] == '!') {
      pattern.barred.push_back(need.substr(1));
      continue;
    }
    pattern.takes_number |= need == "#";
    if (need != "#") pattern.needed.push_back(parts_of(need, '|'));
    for (const std::string& idea : parts_of(need, '|')) pattern.known.insert(idea);
  }
  for (const std::string& idea : parts_of(phrase.allows)) pattern.known.insert(idea);
}

bool PhraseBook::Pattern::has_needs_in(const Clause& clause) const {
  const auto is_there = [&](const std::string& idea) { return clause.has(idea); };
  return std::ranges::all_of(needed,
                             [&](const auto& choices) { return std::ranges::any_of(choices, is_there); }) &&
         (!takes_number || numbers_of(clause).size() == 1);
}

bool PhraseBook::Pattern::matches(const Clause& clause) const {
  return has_needs_in(clause) &&
         std::ranges::none_of(barred, [&](const std::string& idea) { return clause.has(idea); });
}

bool PhraseBook::Pattern::knows(std::string_view idea) const {
  if (known.contains(idea)) return true;
  // Black and white are colours like any other, except where they tell forms apart.
  const bool is_bicolour = known.contains("black") || known.contains("white");
  if (idea == "colour") return is_bicolour;
  if (is_colour_name(idea)) return !is_bicolour && known.contains("colour");
  return number_in(idea) && known.contains("#");
}

std::optional<std::vector<Statement>> PhraseBook::statements_of(const Clause& clause) const {
  std::vector<const Pattern*> matching;
  for (const Pattern& pattern : patterns_) {
    if (pattern.matches(clause)) matching.push_back(&pattern);
  }
  if (matching.empty()) return std::nullopt;
  const std::vector<std::string> weighty = weighty_concepts(clause);
  std::vector<std::string> left = weighty;
  const auto count_known = [](const Pattern* pattern, const std::vector<std::string>& ideas) {
    return std::ranges::count_if(ideas, [&](const std::string& idea) { return pattern->knows(idea); });
  };
  std::vector<const Pattern*> chosen;
  while (!left.empty()) {
    const Pattern* best = std::ranges::max(matching, {}, [&](const Pattern* pattern) {
      return std::pair(count_known(pattern, left), pattern->needed.size());
    });
    if (std::erase_if(left, [&](const std::string& idea) { return best->knows(idea); }) == 0)
      return std::nullopt;
    chosen.push_back(best);
  }
  // One clause may state several global rules, as "all dots are given" does.
  const auto is_global = [](const Pattern* pattern) {
    return pattern->kind != nullptr && !pattern->kind->when_named().empty();
  };
  if (chosen.size() == 1 && is_global(chosen[0])) {
    std::ranges::copy_if(matching, std::back_inserter(chosen), [&](const Pattern* pattern) {
      return is_global(pattern) && count_known(pattern, weighty) == std::ssize(weighty);
    });
  }
  std::vector<Statement> statements;
  for (const Pattern* pattern : chosen) {
    Statement statement{pattern->kind, pattern->form};
    if (pattern->takes_number) statement.number = numbers_of(clause)[0];
    std::ranges::copy_if(clause.concepts, std::back_inserter(statement.colours), is_colour_name);
    if (pattern->kind != nullptr && std::ranges::count(statements, statement) == 0)
      statements.push_back(std::move(statement));
  }
  return statements;
}

bool PhraseBook::is_aside_on(const RuleKind& kind, const Clause& clause) const {
  const std::vector<std::string> weighty = weighty_concepts(clause);
  return std::ranges::any_of(patterns_, [&](const Pattern& pattern) {
    return pattern.kind == &kind &&
           std::ranges::all_of(weighty, [&](const std::string& idea) { return pattern.knows(idea); });
  });
}

bool PhraseBook::says_something_foreign(const Clause& clause) const {
  std::vector<std::string> said = weighty_concepts(clause);
  std::erase_if(said, [](const std::string& idea) {
    return idea == "count" || idea == "colour" || role_of(idea) == Role::kSubject;
  });
  // It tells where digits may repeat and where not, which follows from the rule.
  if (clause.has("repeat") && clause.has("no-repeat"))
    std::erase_if(said, [](const std::string& idea) { return idea.ends_with("repeat"); });
  return !said.empty() && std::ranges::none_of(patterns_, [&](const Pattern& pattern) {
    return pattern.has_needs_in(clause) &&
           std::ranges::all_of(said, [&](const std::string& idea) { return pattern.knows(idea); });
  });
}

std::vector<const RuleKind*> PhraseBook::kinds_spoken_of(const Clause& clause) const {
  const auto is_subject = [&](const std::string& idea) {
    return clause.has(idea) && role_of(idea) == Role::kSubject;
  };
  std::vector<const RuleKind*> spoken_of;
  for (const Pattern& pattern : patterns_) {
    if (pattern.kind != nullptr && std::ranges::count(spoken_of, pattern.kind) == 0 &&
        std::ranges::any_of(pattern.needed,
                            [&](const auto& choices) { return std::ranges::any_of(choices, is_subject); }))
      spoken_of.push_back(pattern.kind);
  }
  return spoken_of;
}

}  // namespace lens::words
