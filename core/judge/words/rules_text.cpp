#include "judge/words/rules_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/words/phrase_book.hpp"

namespace lens {
namespace words {
namespace {

// Otherwise it is in a language of which nothing can be told, not even that it is no rule.
bool looks_english(const Sentence& sentence) {
  constexpr std::size_t kLongestGreeting = 5;  // in words
  constexpr std::size_t kLongestWord = 24;     // in bytes; scripts without spaces make longer ones
  std::size_t known = 0;
  for (const Word& word : sentence.words) {
    if (word.text.size() > kLongestWord && (word.text[0] & 0x80) != 0) return false;
    known += word.text.size() > 1 && look_up({&word.text, 1}) ? 1 : 0;
  }
  return sentence.words.size() <= kLongestGreeting || 4 * known >= sentence.words.size();
}

// Then it is an example, as in "The line 123546 is not valid".
bool gives_digits(const Sentence& sentence) {
  return std::ranges::any_of(sentence.words, [](const Word& word) {
    return word.text.size() > 4 && word.text.find_first_not_of("0123456789") == std::string::npos;
  });
}

// Fog hides clues until digits are placed, and changes no rule.
bool is_chatter(const Clause& clause) {
  if (clause.has(Role::kSubject)) return false;
  if (clause.has("fog")) return true;
  return !clause.has(Role::kAlarm) && !clause.has(Role::kNoun) && !clause.has(Role::kPredicate) &&
         !clause.has("row") && !clause.has("column") && !clause.has("box");
}

// The clause as if it named what the one before it was about.
Clause with_topic_of(const Clause& before, Clause clause) {
  const bool has_colour = clause.has("colour");
  for (const std::string& idea : before.concepts) {
    const bool is_colour = idea == "colour" || is_colour_name(idea);
    if (is_colour ? !has_colour : role_of(idea) == Role::kSubject) clause.concepts.insert(idea);
  }
  return clause;
}

struct Heard {
  Clause clause;
  Clause in_context;
  Remark remark;
  bool is_settled = false;
  std::size_t sentence = 0;
};

Heard hear(const PhraseBook& book, const Clause& clause, const Clause& before, std::string_view quote) {
  Heard heard{clause, with_topic_of(before, clause), {std::string(quote)}};
  std::optional<std::vector<Statement>> statements = book.statements_of(clause);
  const bool is_new_topic =
      clause.has(Role::kSubject) && !std::ranges::all_of(clause.concepts, [&](const std::string& idea) {
        return role_of(idea) != Role::kSubject || before.has(idea);
      });
  if (!statements && (clause.has(Role::kPredicate) || !is_new_topic))
    statements = book.statements_of(heard.in_context);
  if (is_new_topic || (statements && statements->empty())) heard.in_context = clause;
  heard.is_settled = statements.has_value();
  heard.remark.statements = statements.value_or(std::vector<Statement>());
  heard.remark.about =
      book.kinds_spoken_of(clause.has(Role::kSubject) || clause.has("colour") ? clause : heard.in_context);
  return heard;
}

bool is_understood(const PhraseBook& book, const Heard& heard, const std::vector<const RuleKind*>& stated) {
  const Clause& clause = heard.clause;
  if (clause.has(Role::kAlarm) || !clause.unknown_words.empty()) return false;
  const Clause& whole = clause.has(Role::kSubject) ? clause : heard.in_context;
  const bool says_nothing = !clause.has(Role::kPredicate) && !clause.has("not");
  return heard.is_settled ||
         std::ranges::any_of(stated, [&](const RuleKind* kind) { return book.is_aside_on(*kind, whole); }) ||
         (says_nothing &&
          (clause.has("not-all") || (!clause.has(Role::kSubject) && !clause.has(Role::kQualifier))));
}

}  // namespace
}  // namespace words

std::vector<Remark> read_rules_text(std::string_view text, int size) {
  constexpr std::size_t kLongestText = 20'000;
  if (text.empty()) return {};
  if (text.size() > kLongestText)
    return {{fmt::format("more than {} letters", kLongestText), Remark::Grasp::kNotUnderstood}};
  const words::PhraseBook book(size);
  std::vector<Remark> remarks;
  std::vector<words::Heard> heard;
  std::vector<const RuleKind*> stated;
  for (const words::Sentence& sentence : words::sentences_in(text)) {
    remarks.push_back({std::string(sentence.quote), Remark::Grasp::kHarmless});
    if (words::gives_digits(sentence)) continue;
    if (!words::looks_english(sentence)) {
      remarks.back().grasp = Remark::Grasp::kNotUnderstood;
      continue;
    }
    for (const words::Clause& clause : words::clauses_in(sentence)) {
      const bool is_restated = clause.has("restated") && !clause.has(words::Role::kAlarm) && !heard.empty() &&
                               heard.back().is_settled;
      if (is_restated) break;
      if (words::is_chatter(clause)) continue;
      heard.push_back(words::hear(book, clause, heard.empty() ? words::Clause{} : heard.back().in_context,
                                  sentence.quote));
      heard.back().sentence = remarks.size() - 1;
      for (const Statement& statement : heard.back().remark.statements) stated.push_back(statement.kind);
    }
  }
  for (const words::Heard& each : heard) {
    Remark& remark = remarks[each.sentence];
    std::ranges::copy(each.remark.statements, std::back_inserter(remark.statements));
    std::ranges::copy(each.remark.about, std::back_inserter(remark.about));
    if (!words::is_understood(book, each, stated)) remark.grasp = Remark::Grasp::kNotUnderstood;
    if (remark.grasp == Remark::Grasp::kHarmless && !remark.statements.empty())
      remark.grasp = Remark::Grasp::kRule;
  }
  return remarks;
}

}  // namespace lens
