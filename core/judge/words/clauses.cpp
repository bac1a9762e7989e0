#include "judge/words/clauses.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace lens::words {
namespace {

// A concept, or with `is_unknown` a word that stands for none.
struct Token {
  std::string text;
  bool is_unknown = false;
  bool is_before_noun = false;  // no filler and no pause parts it from the next
};
using Piece = std::vector<Token>;

struct Pieces {
  std::vector<Piece> list;
  std::vector<bool> follows_semicolon;
};

bool opens_example(const Sentence& sentence, std::size_t at, const Match& match) {
  const Word& word = sentence.words[at];
  const bool opens_brackets = word.brackets > (at == 0 ? 0 : sentence.words[at - 1].brackets);
  return std::ranges::count(match.concepts, "example") > 0 ||
         (opens_brackets && (word.text == "so" || word.text == "like"));
}

// How many words from `at` on may be one expression. None spans a pause, but for a list such as "1, 4 or 7".
std::size_t run_from(const Sentence& sentence, std::size_t at) {
  const auto end = std::find_if(sentence.words.begin() + at + 1, sentence.words.end(), [](const Word& word) {
    return word.pause != Word::Pause::kNone && word.text != "or" && word.text[0] > '9';
  });
  return end - sentence.words.begin() - at;
}

// Cut wherever a clause might end.
Pieces pieces_of(const Sentence& sentence) {
  std::vector<std::string> texts;
  texts.reserve(sentence.words.size());
  for (const Word& word : sentence.words) texts.push_back(word.text);
  Pieces pieces;
  for (std::size_t at = 0; at < texts.size();) {
    const Word& word = sentence.words[at];
    const std::optional<Match> match = look_up(std::span(texts).subspan(at, run_from(sentence, at)));
    if (match && opens_example(sentence, at, *match)) {
      while (at < texts.size() && sentence.words[at].brackets >= word.brackets) ++at;
      continue;
    }
    if (pieces.list.empty() || word.pause != Word::Pause::kNone || word.text == "and" ||
        word.text == "while" || word.text == "whereas" || word.text == "but") {
      pieces.list.emplace_back();
      pieces.follows_semicolon.push_back(word.pause == Word::Pause::kSemicolon);
    }
    if (!match) pieces.list.back().push_back({word.text, true});
    for (const std::string& idea : match ? match->concepts : std::vector<std::string>())
      pieces.list.back().push_back({idea});
    at += match ? match->length : 1;
    if (match && !match->concepts.empty() && at < texts.size() &&
        sentence.words[at].pause == Word::Pause::kNone) {
      const std::optional<Match> next = look_up(std::span(texts).subspan(at, 1));
      pieces.list.back().back().is_before_noun = next && !next->concepts.empty();
    }
  }
  return pieces;
}

bool has_role(const Piece& piece, Role role) {
  return std::ranges::any_of(
      piece, [&](const Token& token) { return !token.is_unknown && role_of(token.text) == role; });
}

bool has_topic(const Piece& piece) {
  return has_role(piece, Role::kSubject) || std::ranges::count(piece, "colour", &Token::text) > 0;
}

// "All" tells of the negative constraint only before a kind of clue, and not in "all digits".
bool speaks_of_all_clues(const Piece& tokens) {
  const auto given = std::ranges::find(tokens, "is-given", &Token::text);
  for (auto all = tokens.begin(); given != tokens.end() && all != given; ++all) {
    if (all->text == "all" && all[1].text != "digit") return true;
  }
  return false;
}

// In "three adjacent cells" the number only counts.
void mark_counts(Piece& tokens) {
  const auto is_number = [](const Token& token) { return !token.is_unknown && token.text[0] <= '9'; };
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (!is_number(*token) ||
        (token != tokens.begin() && (is_number(token[-1]) || token[-1].text == "least")))
      continue;
    const auto counted = std::find_if(token + 1, tokens.end(), [](const Token& each) {
      return each.text != "adjacent" && each.text != "consecutive" && each.text != "around" &&
             each.text != "colour" && !is_colour_name(each.text);
    });
    if (token->is_before_noun && counted != tokens.end() &&
        (counted->text == "digit" || counted->text == "box" || counted->text == "shape"))
      token->text = "count";
  }
}

// "Not all dots are given" and "cells without a dot may be consecutive" only deny a negative constraint.
void mark_disclaimers(Piece& tokens) {
  const auto has = [&](std::string_view idea) { return std::ranges::count(tokens, idea, &Token::text) > 0; };
  const bool says_not_all =
      !std::ranges::search(tokens, std::array<std::string_view, 2>{"not", "all"}, {}, &Token::text).empty();
  if (has("no-dot") && (has("may") || has("not-all"))) tokens = {{"not-all"}};
  if (!speaks_of_all_clues(tokens) && !(says_not_all && !has_role(tokens, Role::kPredicate))) return;
  tokens.push_back({has("not") || has("not-all") ? "not-all" : "all-given"});
  std::erase_if(tokens, [](const Token& token) { return token.text == "not"; });
}

Clause clause_of(Piece tokens) {
  mark_counts(tokens);
  mark_disclaimers(tokens);
  Clause clause;
  for (auto token = tokens.begin(); token != tokens.end(); ++token) {
    if (token->text == "not") {
      const auto denied = std::find_if(
          token + 1, tokens.end(), [](const Token& each) { return role_of(each.text) == Role::kPredicate; });
      if (denied != tokens.end() && (denied->text == "repeat" || denied->text == "same")) {
        denied->text = "no-repeat";
        continue;
      }
    }
    if (token->is_unknown) {
      clause.unknown_words.push_back(token->text);
    } else {
      clause.concepts.insert(token->text);
    }
  }
  return clause;
}

}  // namespace

bool Clause::has(Role role) const {
  return std::ranges::any_of(concepts, [&](const std::string& idea) { return role_of(idea) == role; });
}

std::vector<Clause> clauses_in(const Sentence& sentence) {
  const Pieces pieces = pieces_of(sentence);
  std::vector<Clause> clauses;
  Piece gathered;
  for (std::size_t index = 0; index < pieces.list.size(); ++index) {
    const Piece& piece = pieces.list[index];
    // A new clause starts where something else is spoken of, and something is said of each.
    const bool starts_anew = has_topic(gathered) && has_role(gathered, Role::kPredicate) &&
                             has_topic(piece) &&
                             (has_role(piece, Role::kPredicate) || speaks_of_all_clues(piece));
    const bool starts_not_all = piece.size() > 1 && piece[0].text == "not" && piece[1].text == "all";
    if (!gathered.empty() && (starts_anew || starts_not_all || pieces.follows_semicolon[index]))
      clauses.push_back(clause_of(std::exchange(gathered, {})));
    gathered.insert(gathered.end(), piece.begin(), piece.end());
  }
  if (!gathered.empty()) clauses.push_back(clause_of(std::move(gathered)));
  return clauses;
}

}  // namespace lens::words
