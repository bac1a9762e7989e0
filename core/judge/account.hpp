#pragma once

#include "judge/doubt.hpp"
#include "judge/reading_search.hpp"

namespace lens {

// Finds what a reading leaves unexplained: words, ink and rivals.
class Accountant {
 public:
  Accountant(const Evidence& evidence, const Testimony& testimony, ReadingSearch& search,
             const JudgeOptions& options);

  // For the likeliest reading with one solution. If the givens alone fix that solution, no mark or word can
  // change it, so `best` may lose the rules that cannot be accounted for.
  Account of_answer(Reading& best);
  // For the first reading, where none has exactly one solution.
  Account of_failure(const Reading& first);

  // The cells whose first reading is not clear, in order.
  [[nodiscard]] std::vector<Cell> unclear_givens() const;
  // Whether a picture has marks that even a close look has made nothing of, and that the givens may need.
  [[nodiscard]] bool lacks_unread_marks(const Reading& first) const;

 private:
  void doubt_rules(const Reading& reading, Account& account) const;
  void forgive_idle_hidden_clues(const Reading& best, Account& account);
  bool can_lack_no_digit(const Reading& best);
  void doubt_dot_colours(const Reading& best, Account& account);
  void doubt_repairs(const Reading& best, Account& account);
  void doubt_rivals(const Reading& best, Account& account);
  bool is_settled_by_clear_clues(const Reading& best, float max_cost);
  void doubt_breakage(const Reading& first, Account& account);
  [[nodiscard]] Layout rules_of(const Marks& marks, const Shape& shape) const;  // in their likeliest meaning
  [[nodiscard]] bool is_poorly_seen() const;
  [[nodiscard]] bool may_have_unread_rules(const Reading& reading) const;
  [[nodiscard]] bool may_rest_on_blots(const Reading& best) const;

  const Evidence& evidence_;
  const Testimony& testimony_;
  ReadingSearch& search_;
  const JudgeOptions& options_;
};

// The givens that differ, and the first cells of the clues that only `other` has. In order.
std::vector<Cell> differences(const Reading& reading, const Reading& other);

}  // namespace lens
