#include "coach/grounds.hpp"

#include <algorithm>
#include <set>

#include "coach/techniques/case_search.hpp"
#include "coach/techniques/filler.hpp"
#include "coach/techniques/trial_text.hpp"

namespace lens::coach {
namespace {

// More are harder to take in than an example.
constexpr std::size_t kMostListed = 6;
constexpr std::size_t kMostListedDigits = 32;
constexpr int kFewCases = 8;
constexpr int kFillerTries = 3000;

using Digits = std::vector<int>;

std::vector<Constraint> cited_constraints(const Position& position, const Citation& cited) {
  std::vector<Constraint> constraints;
  constraints.reserve(cited.houses.size() + cited.clues.size());
  for (const Citation::House& house : cited.houses)
    constraints.push_back(every_digit_in(position.houses()[house.index]));
  for (const Citation::Clue& clue : cited.clues) constraints.push_back(position.constraints()[clue.index]);
  return constraints;
}

// None if they are very many.
std::set<Digits> fillings_of(const Position& position, std::span<const Constraint> constraints,
                             const Cells& cells) {
  constexpr std::size_t kMostFillings = 200;
  std::set<Digits> fillings;
  for (const Filler::Filling& filling :
       Filler(position, constraints, cells, position.options(), kFillerTries).all(kMostFillings)) {
    Digits digits(cells.count());
    std::ranges::transform(std::span(filling).first(digits.size()), digits.begin(), lowest_value);
    fillings.insert(std::move(digits));
  }
  return fillings;
}

std::set<Digits> in_any_order(const std::set<Digits>& fillings) {
  std::set<Digits> sets;
  for (Digits digits : fillings) {
    std::ranges::sort(digits);
    sets.insert(std::move(digits));
  }
  return sets;
}

// For cells that see each other, where each set can be asked for without going through its orders. None if
// they do not.
std::set<Digits> sets_of(const Position& position, std::span<const Constraint> constraints,
                         const Cells& cells) {
  constexpr int kMostDigits = 10;
  const std::vector<Cell> list = cells.list();
  const ValueSet all = position.candidates(cells);
  if (std::popcount(all) > kMostDigits || !std::ranges::all_of(list, [&](Cell cell) {
        return (cells - Cells::of(cell)).within(position.peers(cell));
      }))
    return {};
  std::set<Digits> sets;
  for (ValueSet set = all; set != 0 && sets.size() <= kMostListed; set = (set - 1) & all) {
    if (std::popcount(set) != std::ssize(list)) continue;
    Options options = position.options();
    for (const Cell cell : list) options[cell] &= set;
    if (!Filler(position, constraints, cells, options, kFillerTries).can_fill()) continue;
    Digits digits;
    for_each_value(set, [&](int value) { digits.push_back(value); });
    sets.insert(std::move(digits));
  }
  return sets;
}

bool are_few(const std::set<Digits>& lists) {
  return !lists.empty() && lists.size() <= kMostListed &&
         lists.size() * lists.begin()->size() <= kMostListedDigits;
}

// Whether each elimination is of a digit that no set has, or of one that all have wherever it may be.
bool tell_enough(const std::set<Digits>& sets, const Position& position, const Step& step) {
  const Cells own = Cells::of(step.cited.cells);
  return std::ranges::all_of(step.eliminations, [&](Candidate gone) {
    const auto has_it = [&](const Digits& set) { return std::ranges::binary_search(set, gone.value); };
    return own.has(gone.cell) ? std::ranges::none_of(sets, has_it)
                              : std::ranges::all_of(sets, has_it) &&
                                    (own & position.places(gone.value)).within(position.peers(gone.cell));
  });
}

// As those of arrows are that share a circle.
bool are_names_ambiguous(const Position& position, const Step& step) {
  const std::vector<Rule>& rules = position.layout().rules;
  return std::ranges::any_of(step.cited.clues, [&](const Citation::Clue& clue) {
    const Rule& own = rules[position.constraints()[clue.index].rule];
    return !own.cells.empty() && std::ranges::count_if(rules, [&](const Rule& rule) {
                                   return rule.kind == own.kind && rule.form == own.form &&
                                          !rule.cells.empty() && rule.cells[0] == own.cells[0];
                                 }) > 1;
  });
}

// Among those of its eliminations that take at most so many cases. Empty if there is none.
Trial::Proof hardest_proof(const Position& position, const Step& step, int most_cases) {
  constexpr long kTriesPerCase = 600;
  CaseSearch search(position, kTriesPerCase * most_cases, &step.cited);
  Trial::Proof hardest;
  for (const Candidate gone : step.eliminations) {
    std::optional<Trial::Proof> proof = search.refute(gone, most_cases);
    if (proof && proof->size() > hardest.size()) hardest = std::move(*proof);
  }
  return hardest;
}

// With clues of one kind, there is no doubt which forces a digit.
Credits credits_for(const Position& position, const Step& step) {
  std::set<const RuleKind*> kinds;
  for (const Citation::Clue& clue : step.cited.clues)
    kinds.insert(position.layout().rules[position.constraints()[clue.index].rule].kind);
  return kinds.size() > 1 ? Credits::kEachClue : Credits::kNone;
}

// Such as "2-4-8 or 8-4-2".
std::string text_of(const Position& position, const std::set<Digits>& lists, std::string_view last_joint) {
  std::vector<std::string> texts;
  for (const Digits& digits : lists) {
    std::string& text = texts.emplace_back();
    for (const int value : digits)
      text += fmt::format("{}{}", text.empty() ? "" : "-", digit_of(position, value));
  }
  return listed(texts, last_joint);
}

}  // namespace

void add_grounds(const Position& position, Step& step) {
  const std::vector<Constraint> constraints = cited_constraints(position, step.cited);
  const Cells cells = Cells::of(step.cited.cells);
  const std::set<Digits> fillings = fillings_of(position, constraints, cells);
  const std::set<Digits> sets =
      fillings.empty() ? sets_of(position, constraints, cells) : in_any_order(fillings);
  if (are_few(sets) && sets.size() != fillings.size() && tell_enough(sets, position, step)) {
    step.reasoning +=
        fmt::format(" In some order, {} hold {}.",
                    are_names_ambiguous(position, step) ? names_of(position, cells) : "the empty cells",
                    text_of(position, sets, "or"));
  } else if (are_few(fillings)) {
    step.reasoning += fmt::format(" The only way{} for {} {} {}.", fillings.size() > 1 ? "s" : "",
                                  names_of(position, cells), fillings.size() > 1 ? "are" : "is",
                                  text_of(position, fillings, "and"));
  } else if (const std::string example = add_example(position, step); !example.empty()) {
    step.reasoning += ' ' + example;
  }
}

std::string add_example(const Position& position, Step& step) {
  Trial::Proof hardest = hardest_proof(position, step, kFewCases);
  if (hardest.empty() && step.wants_grounds) hardest = hardest_proof(position, step, kMostCases);
  if (hardest.empty()) return {};
  const auto introduced = [&](std::string sentences) {
    sentences[0] = static_cast<char>(std::tolower(sentences[0]));
    return (step.eliminations.size() > 1 ? "For instance: " : "To see it: ") + sentences;
  };
  std::string text = introduced(chain_text(position, hardest, credits_for(position, step)) + '.');
  std::vector<Move> moves = moves_of(position, hardest);
  // One chain is shown at once.
  if (cases_in(hardest) == 1) moves.erase(moves.begin(), moves.end() - 1);
  moves[0].text = moves.size() == 1 ? text : introduced(moves[0].text);
  if (step.moves.empty()) step.moves.push_back({.text = step.reasoning, .shows_step = true});
  std::ranges::move(moves, std::back_inserter(step.moves));
  return text;
}

}  // namespace lens::coach
