#pragma once

#include <bitset>
#include <map>
#include <optional>

#include "judge/words/sentences.hpp"

// Templates of words, and a matcher for them.
//
//   digit             the word, also with -s, -es, -ed or -ing
//   a|b  (a b / c)    one of the words; one of the sequences
//   [a b]  [a b]*     it or nothing; it any number of times
//   <name>            a shared definition, from shared_phrases.cpp
//   #  %              the rule's number; any numeral
//   ~                 a word that has no bearing on rules, such as a name
//   ,                 a pause, or the end of the sentence
//   @tag              nothing, but gives the clause that tag
//
// They are written in the plain words of spelling.cpp: no articles and no "must", "be" for "is", "not" for
// "cannot" and "never", and figures for numbers. Words that only point or stress, such as "each" and "own",
// are passed over where a template has no place for them.
namespace lens::words {

// What a match has passed on its way: a mark, a colour, that the digits are adjacent, and so on.
using Tags = std::bitset<192>;

struct Match {
  int end = 0;  // the index of the word after it
  Tags tags;
  std::optional<int> number;  // that '#' stood for

  // This one, followed by `next`. Nothing if they have different numbers.
  [[nodiscard]] std::optional<Match> then(const Match& next) const;
  bool operator==(const Match&) const = default;
};

class Grammar {
 public:
  // The index of a template. Each function throws std::logic_error for a faulty one.
  int add(std::string_view text);
  // For "<name>" in templates that are added later.
  int define(std::string_view name, std::string_view text);

  // The one of that name, which is made if it is new.
  Tags tag(std::string_view name);

 private:
  friend class Matcher;
  class Compiler;

  struct Node {
    enum class Type {
      kWord,
      kNumber,
      kAnyNumeral,
      kAnyName,
      kPause,
      kTag,
      kSequence,
      kChoice,
      kRepeat,
      kDefined
    };

    Type type = Type::kSequence;
    int value = 0;  // the index of a word or a tag
    std::vector<int> parts;
  };

  int add_node(Node node);

  std::vector<Node> nodes_;
  std::map<std::string, int, std::less<>> words_;
  std::map<std::string, int, std::less<>> tags_;
  std::map<std::string, int, std::less<>> defined_;
};

// For one sentence. It remembers what defined templates match, so that the work does not grow exponentially.
class Matcher {
 public:
  // Nothing matches once `work_left` is spent, so that no text can take long.
  Matcher(const Grammar& grammar, const std::vector<Word>& words, long& work_left);

  // Every way in which the template matches from that word on.
  std::vector<Match> matches(int node, int start);

 private:
  std::vector<Match> extended(const std::vector<Match>& heads, int node);

  const Grammar& grammar_;
  const std::vector<Word>& words_;
  long& work_left_;
  std::vector<std::vector<int>> forms_;  // for each word, the grammar's words that it is a form of
  std::vector<bool> is_padding_;
  std::map<std::pair<int, int>, std::vector<Match>> remembered_;
};

}  // namespace lens::words
