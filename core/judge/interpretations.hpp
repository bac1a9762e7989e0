#pragma once

#include <deque>
#include <queue>

#include "judge/mark_readings.hpp"
#include "judge/meaning.hpp"

namespace lens {

// All of a reading but its digits: the marks, and the rules that they and the words stand for.
struct Interpretation {
  const MarkReading* drawn = nullptr;
  Meaning meaning;
  float cost = 0;
  std::vector<int> stray_marks;  // those of `drawn` that could be clues, and that nothing accounts for
  bool ignores_captions = false;
  bool is_bare = false;  // it takes every mark for a smudge
  // What is left out of the cost of a bare one, so that it is tried early: if the givens alone have one
  // solution, the marks do not matter.
  float head_start = 0;

  [[nodiscard]] const Layout& layout() const { return meaning.layout; }
};

// The different interpretations of some evidence, the likeliest first. They are made when they are asked for,
// and stay in place.
class Interpretations {
 public:
  Interpretations(const Evidence& evidence, const Testimony& testimony, const SearchOptions& search,
                  const JudgeOptions& options);

  // Null if there are no more that cost at most `max_cost`.
  const Interpretation* at(std::size_t index, float max_cost);

  const Interpretation& likeliest();
  // That of a picture's givens and regions alone.
  const Interpretation& bare(const Shape& shape);

  // `open` with each rule that is never drawn, with each two of them, and with each that unknown words may
  // name.
  std::vector<const Interpretation*> with_undrawn_rules(const Interpretation& open);

 private:
  void interpret(const MarkReading& drawn);
  void add_bare_readings();
  [[nodiscard]] std::vector<int> stray_marks_of(const Marks& marks, const Meaning& meaning) const;

  const Evidence& evidence_;
  const Testimony& testimony_;
  Testimony without_captions_;
  SearchOptions search_;
  PriorOptions priors_;
  std::vector<MarkReading> marks_;
  float variant_cost_ = 0;

  std::size_t interpreted_ = 0;  // how many of `marks_`
  std::deque<MarkReading> bare_marks_;
  std::deque<Interpretation> all_;
  // By cost, and then by their place in `all_`.
  using Waiting = std::pair<float, std::size_t>;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
  std::vector<const Interpretation*> given_;
};

// Whether a page has as many givens as a classic does.
bool is_like_a_classic(const Board& givens, const PriorOptions& priors = {});

}  // namespace lens
