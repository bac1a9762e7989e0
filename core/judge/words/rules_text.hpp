#pragma once

#include "puzzle/rule.hpp"

// What a rules text says.
namespace lens {

struct Statement {
  const RuleKind* kind = nullptr;
  std::optional<int> form;
  std::optional<int> number;         // for each of its clues
  std::vector<std::string> colours;  // of the clues that it is about; none if it names none

  bool operator==(const Statement&) const = default;
};

// One clause of the text.
struct Remark {
  enum class Grasp {
    kUnderstood,
    kUnclear,  // it has words that are not known
    kAtOdds,   // it says something of its subject that no standard rule does
    kAlarming  // it tells of a twist that may change any rule
  };

  std::string sentence;  // as written
  Grasp grasp = Grasp::kUnderstood;
  std::vector<Statement> statements;
  std::vector<const RuleKind*> about;  // the kinds whose clues it may be speaking of
};

// For a grid of that size. Greetings, credits and examples give no remark. Past 20,000 bytes, a text is
// unclear.
std::vector<Remark> read_rules_text(std::string_view text, int size);

}  // namespace lens
