#include "judge/interpretations.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "judge/mark_places.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

Layout with_shape(Layout layout, const Shape& shape) {
  layout.shape = shape;
  return layout;
}

Testimony testimony_without_captions(const Evidence& evidence, const Testimony& whole) {
  if (!evidence.picture || whole.has_text) return whole;
  Testimony testimony;
  testimony.told = whole.told;
  testimony.marks = whole.marks;
  return testimony;
}

// Only the user's word rules out that a mark means something.
std::vector<int> idle_marks_in(const Evidence& evidence, const Testimony& testimony) {
  if (!testimony.told) return {};
  return meanings_of(likeliest_marks(evidence.marks), evidence.layout, testimony, 1)[0].unexplained;
}

}  // namespace

bool is_like_a_classic(const Board& givens, const PriorOptions& priors) {
  return static_cast<float>(std::ssize(givens) - std::ranges::count(givens, 0)) >=
         priors.classic_given_share * static_cast<float>(givens.size());
}

Interpretations::Interpretations(const Evidence& evidence, const Testimony& testimony,
                                 const SearchOptions& search, const JudgeOptions& options)
    : evidence_(evidence),
      testimony_(testimony),
      without_captions_(testimony_without_captions(evidence, testimony)),
      search_(search),
      priors_(options.priors),
      marks_(mark_readings_of(evidence, idle_marks_in(evidence, testimony), search, priors_)) {
  if (evidence.picture) add_bare_readings();
}

void Interpretations::add_bare_readings() {
  const Marks& marks = marks_[0].marks;
  const bool is_classic = is_like_a_classic(likeliest_givens(evidence_.givens[0].odds), priors_);
  if (is_classic && !marks.empty() && testimony_.kinds().empty()) variant_cost_ = priors_.variant_cost;
  const float each = evidence_.picture->is_view_poor ? priors_.smudge_cost_in_poor_view : priors_.smudge_cost;
  const float in_full = each * static_cast<float>(marks.size());
  const float smudges = std::min(in_full, variant_cost_ + priors_.max_smudge_cost);
  const bool has_words = testimony_.statements != without_captions_.statements;
  std::vector<ShapeOption> shapes = {{evidence_.layout.shape}};
  std::ranges::copy(evidence_.picture->other_shapes, std::back_inserter(shapes));
  for (const auto& [shape, cost] : shapes) {
    const MarkReading& drawn = bare_marks_.emplace_back(MarkReading{shape, marks, cost, cost});
    Meaning meaning =
        std::move(meanings_of({}, with_shape(evidence_.layout, shape), without_captions_, 1)[0]);
    for (int index = 0; index < std::ssize(marks); ++index) meaning.unexplained.push_back(index);
    std::vector<int> strays = stray_marks_of(marks, meaning);
    const float total = cost + (has_words ? std::max(smudges, priors_.max_smudge_cost) : smudges);
    waiting_.emplace(total, all_.size());
    all_.push_back(
        {&drawn, std::move(meaning), total, std::move(strays), has_words, true, in_full - smudges});
  }
}

std::vector<int> Interpretations::stray_marks_of(const Marks& marks, const Meaning& meaning) const {
  // A user who names every rule, or a text that states them all, makes the rest decoration.
  if (testimony_.told || (testimony_.has_text && testimony_.unknown_sentences.empty())) return {};
  std::vector<int> strays = meaning.unexplained;
  std::erase_if(strays, [&](int index) {
    if (telling_spots(marks[index], meaning.layout.shape).empty()) return true;
    if (!evidence_.picture) return false;
    // Shading is an app's highlight or a shadow, and a stray label above or below the grid a piece of a
    // caption.
    const auto* label = std::get_if<mark::Label>(&marks[index]);
    return label != nullptr
               ? label->centre.y < 0 || label->centre.y > static_cast<float>(meaning.layout.shape.extent())
               : std::holds_alternative<mark::Shading>(marks[index]);
  });
  return strays;
}

void Interpretations::interpret(const MarkReading& drawn) {
  const Layout layout = with_shape(evidence_.layout, drawn.shape);
  const int count = drawn.cost == 0 ? search_.max_meanings : search_.max_meanings_of_other_ways;
  const auto add = [&](const Testimony& testimony, bool ignores_captions) {
    for (Meaning& meaning : meanings_of(drawn.marks, layout, testimony, count)) {
      std::vector<int> strays = stray_marks_of(drawn.marks, meaning);
      float cost = variant_cost_ + drawn.cost + priors_.cost_per_rank * meaning.cost;
      if (ignores_captions) cost += priors_.foreign_caption_cost;
      if (evidence_.picture)
        cost += std::min(priors_.stray_mark_cost * static_cast<float>(strays.size()), priors_.max_stray_cost);
      waiting_.emplace(cost, all_.size());
      all_.push_back({&drawn, std::move(meaning), cost, std::move(strays), ignores_captions});
    }
  };
  add(testimony_, false);
  if (testimony_.statements != without_captions_.statements) add(without_captions_, true);
}

const Interpretation* Interpretations::at(std::size_t index, float max_cost) {
  while (index >= given_.size()) {
    const float next_drawn =
        interpreted_ < marks_.size() ? variant_cost_ + marks_[interpreted_].cost : INFINITY;
    if (next_drawn <= max_cost && (waiting_.empty() || next_drawn < waiting_.top().first)) {
      interpret(marks_[interpreted_++]);
      continue;
    }
    if (waiting_.empty() || waiting_.top().first > max_cost) return nullptr;
    const Interpretation& next = all_[waiting_.top().second];
    waiting_.pop();
    if (std::ranges::none_of(given_, [&](const auto* each) { return each->layout() == next.layout(); }))
      given_.push_back(&next);
  }
  return given_[index]->cost <= max_cost ? given_[index] : nullptr;
}

const Interpretation& Interpretations::likeliest() {
  const Interpretation* least = at(0, std::numeric_limits<float>::max());
  for (std::size_t index = 1; least->head_start > 0; ++index) {
    const Interpretation* next = at(index, least->cost + least->head_start);
    if (next == nullptr) break;
    if (next->head_start == 0) least = next;
  }
  return *least;
}

const Interpretation& Interpretations::bare(const Shape& shape) {
  return *std::ranges::find_if(
      all_, [&](const auto& each) { return each.is_bare && each.layout().shape == shape; });
}

std::vector<const Interpretation*> Interpretations::with_undrawn_rules(const Interpretation& open) {
  const Layout& layout = open.layout();
  std::vector<Rule> undrawn;
  std::vector<std::vector<Rule>> left_undrawn;  // such as diagonals, which some pages only name
  for (const RuleKind* kind : rule_kinds()) {
    std::vector<Rule> rules = kind->when_named();
    std::erase_if(
        rules, [&](const Rule& rule) { return layout.has(*kind) || !fault_of(rule, layout.shape).empty(); });
    if (rules.empty() || kind->info.needs_naming) continue;
    if (kind->draw(rules[0], layout.shape).empty()) {
      std::ranges::copy(rules, std::back_inserter(undrawn));
    } else if (!testimony_.unknown_sentences.empty()) {
      left_undrawn.push_back(std::move(rules));
    }
  }
  std::vector<const Interpretation*> more;
  const auto add = [&](Interpretation longer, const std::vector<Rule>& rules) {
    longer.meaning.layout.add(rules);
    longer.meaning.assumptions.push_back({rules[0].kind});
    longer.cost += priors_.undrawn_rule_cost;
    longer.is_bare = false;
    longer.cost += std::exchange(longer.head_start, 0);
    more.push_back(&all_.emplace_back(std::move(longer)));
  };
  for (const Rule& rule : undrawn) add(open, {rule});
  for (std::size_t i = 0; i < undrawn.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) add(*more[j], {undrawn[i]});
  }
  for (const std::vector<Rule>& rules : left_undrawn) add(open, rules);
  return more;
}

}  // namespace lens
