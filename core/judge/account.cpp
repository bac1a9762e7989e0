#include "judge/account.hpp"

#include <algorithm>
#include <set>

#include "judge/redrawing.hpp"
#include "judge/word_doubts.hpp"

namespace lens {
namespace {

using Cause = Doubt::Cause;

constexpr std::string_view kUnsureOfClues =
    "Not sure of every clue; move closer, or correct them on the board.";

// A grid that needs its neighbour has several solutions, and any repair or rule could pick a wrong one.
void doubt_overlap(const Evidence& evidence, Account& account) {
  if (!evidence.picture || !evidence.picture->shares_boxes) return;
  account.push_back({.cause = Cause::kUnknownMark,
                     .advice = "This grid overlaps another, and its own digits do not settle it; show "
                               "the whole puzzle.",
                     .forbids_guess = true});
}

// So many marks are no longer blots.
long fewest_clues(const PriorOptions& priors) {
  return static_cast<long>(priors.variant_cost / priors.smudge_cost) + 1;
}

std::string advice_on_rival(const Reading& best, const Reading& rival) {
  if (rival.layout() == best.layout() || best.rules->is_bare) return {};
  if (best.rules->drawn->repair > 0 || rival.rules->drawn->repair > 0) return std::string(kUnsureOfClues);
  return "Its marks can be read in two ways, with different solutions; state the rules with their colours.";
}

}  // namespace

std::vector<Cell> differences(const Reading& reading, const Reading& other) {
  std::set<Cell> cells;
  for (Cell cell = 0; cell < std::ssize(reading.givens); ++cell) {
    if (reading.givens[cell] != other.givens[cell]) cells.insert(cell);
  }
  for (const Rule& rule : other.layout().rules) {
    if (!rule.cells.empty() && std::ranges::count(reading.layout().rules, rule) == 0)
      cells.insert(rule.cells[0]);
  }
  return {cells.begin(), cells.end()};
}

Accountant::Accountant(const Evidence& evidence, const Testimony& testimony, ReadingSearch& search,
                       const JudgeOptions& options)
    : evidence_(evidence), testimony_(testimony), search_(search), options_(options) {}

Account Accountant::of_answer(Reading& best) {
  Account account;
  if (!best.rules->is_bare) {
    doubt_rules(best, account);
    if (evidence_.picture) doubt_repairs(best, account);
    forgive_idle_hidden_clues(best, account);
    doubt_dot_colours(best, account);
  }
  if (evidence_.picture && (best.rules->is_bare || !account.empty())) {
    if (Reading bare = search_.bare(best); bare.result.count == SolutionCount::kOne) {
      best = std::move(bare);
      account.clear();
      doubt_repairs(best, account);
    }
  }
  if (!best.rules->is_bare || best.repair() > 0) doubt_overlap(evidence_, account);
  if (evidence_.is_unconfirmed)
    account.push_back({Cause::kUnclear, "The page was not read for sure; compare the board with it."});
  doubt_rivals(best, account);
  return account;
}

Account Accountant::of_failure(const Reading& first) {
  Account account;
  doubt_overlap(evidence_, account);
  const bool is_open = first.result.count == SolutionCount::kSeveral;
  // Fingers and smears pass for clues, so in a poor view it is the view that the user is told of.
  if (!is_poorly_seen()) {
    doubt_rules(first, account);
    // A meaning that was only assumed has now failed too.
    for (Doubt& doubt : account)
      doubt.cause = doubt.cause == Cause::kAssumption ? Cause::kUnknownMark : doubt.cause;
    doubt_rare_rules(evidence_, testimony_, first.layout(), account);
    if (is_open || evidence_.picture) doubt_missing_rules(testimony_, first.layout(), account);
    if (is_open ? !first.rules->is_bare : evidence_.picture.has_value())
      doubt_unused_marks(*first.rules, account);
  } else if (!evidence_.marks.empty() || !testimony_.unknown_sentences.empty()) {
    account.push_back({});
  }
  if (first.result.count == SolutionCount::kOutOfBudget || first.result.count == SolutionCount::kOne)
    account.push_back({});
  if (first.result.count == SolutionCount::kNone) doubt_breakage(first, account);
  if (!evidence_.picture) return account;

  if (is_open && !unclear_givens().empty()) account.push_back({.cells = unclear_givens()});
  for (const MarkChoice& choice : evidence_.marks) {
    if (!choice.doubtful.empty() && !first.rules->is_bare) account.push_back({.cells = choice.doubtful});
  }
  if (lacks_unread_marks(first)) account.push_back({Cause::kUnknownMark});
  return account;
}

std::vector<Cell> Accountant::unclear_givens() const {
  std::vector<Cell> cells;
  const std::vector<GivenOdds>& odds = evidence_.givens[0].odds;
  for (Cell cell = 0; cell < std::ssize(odds); ++cell) {
    if (std::ranges::max(odds[cell]) < options_.trust.doubtful_below) cells.push_back(cell);
  }
  return cells;
}

bool Accountant::is_poorly_seen() const {
  return evidence_.picture && (evidence_.picture->is_view_poor || evidence_.picture->may_be_misplaced ||
                               hides_part_of_grid(evidence_.picture->ink) ||
                               static_cast<float>(unclear_givens().size()) >
                                   options_.trust.max_doubtful_share_in_good_view *
                                       static_cast<float>(evidence_.layout.cell_count()));
}

bool Accountant::lacks_unread_marks(const Reading& first) const {
  return evidence_.picture && evidence_.picture->has_unread_marks && !is_poorly_seen() && !testimony_.told &&
         first.result.count == SolutionCount::kSeveral && first.layout().rules.empty();
}

void Accountant::doubt_rules(const Reading& reading, Account& account) const {
  const Interpretation& rules = *reading.rules;
  doubt_words(evidence_, testimony_, rules, account);
  // Whatever a link's drawing adds to a classic that has one solution cannot change it.
  const bool is_fixed_by_givens = reading.result.count == SolutionCount::kOne && rules.layout().rules.empty();
  if (evidence_.picture || !is_fixed_by_givens) doubt_meaning(rules, account);
  if (!evidence_.picture) return;
  if (!evidence_.picture->is_examined) account.push_back({});
  // The clues of a rule that is named and not found may be those that were given another, usual meaning.
  const std::vector<const RuleKind*> named = testimony_.kinds();
  if (reading.result.count == SolutionCount::kOne &&
      std::ranges::any_of(rules.layout().rules,
                          [&](const Rule& rule) { return std::ranges::count(named, rule.kind) == 0; }))
    doubt_missing_rules(testimony_, rules.layout(), account);
  doubt_by_redrawing(evidence_.picture->ink, reading, options_.redrawing, account);
  // A rule that is neither drawn nor named would only stand in for the clue that this ink is.
  const bool supposes_a_rule =
      std::ranges::any_of(rules.meaning.assumptions, [](const Assumption& each) { return !each.mark; });
  for (Doubt& doubt : account) doubt.forbids_guess |= supposes_a_rule && doubt.cause == Cause::kStrayInk;
  if (evidence_.picture->is_shape_assumed && !testimony_.told && !rules.is_bare &&
      rules.layout().shape != evidence_.layout.shape)
    account.push_back(
        {Cause::kAssumption, "Its boxes do not show; move closer, or name the rules that apply."});
  if (reading.result.count == SolutionCount::kOne && may_rest_on_blots(reading))
    account.push_back(
        {Cause::kAssumption, "It has one solution if its few marks are clues; name the rules that apply."});
}

// What is hidden does not matter if the clues that are wholly in view have the same single solution.
void Accountant::forgive_idle_hidden_clues(const Reading& best, Account& account) {
  const auto is_of_hidden_clue = [](const Doubt& doubt) { return doubt.cause == Cause::kHiddenClue; };
  if (std::ranges::none_of(account, is_of_hidden_clue)) return;
  if (search_.count_with(best, rules_in_full_view(evidence_.picture->ink, best, options_.redrawing)) ==
          SolutionCount::kOne ||
      (std::ranges::count_if(account, is_of_hidden_clue) == 1 && can_lack_no_digit(best)))
    std::erase_if(account, is_of_hidden_clue);
}

// Whether a digit at the picture's edge leaves no solution with any other beside it.
bool Accountant::can_lack_no_digit(const Reading& best) {
  const std::optional<mark::Label> seen = digit_at_the_edge(evidence_.picture->ink, best, options_.redrawing);
  if (!seen) return false;
  const MarkReading& drawn = *best.rules->drawn;
  if (rules_of(drawn.marks, drawn.shape) != best.layout()) return false;
  for (int number = 10; number < 100; ++number) {
    mark::Label longer = *seen;
    longer.text = std::to_string(number);
    if (longer.text.find(seen->text) == std::string::npos) continue;
    Marks marks = drawn.marks;
    std::ranges::replace(marks, Mark(*seen), Mark(longer));
    const Layout layout = rules_of(marks, drawn.shape);
    // A number that makes no sense there gives no rule.
    if (layout.rules.size() == best.layout().rules.size() &&
        search_.count_with(best, layout) != SolutionCount::kNone)
      return false;
  }
  return true;
}

// A dark theme may show white dots as white or as hollow. The other way need not leave a single solution,
// since a dot may have been missed.
void Accountant::doubt_dot_colours(const Reading& best, Account& account) {
  if (!evidence_.picture || !evidence_.picture->is_dark_theme) return;
  const MarkReading& drawn = *best.rules->drawn;
  const Marks inverted = with_dots_inverted(drawn.marks, drawn.shape);
  if (inverted != drawn.marks &&
      search_.count_with(best, rules_of(inverted, drawn.shape)) != SolutionCount::kNone)
    account.push_back(
        {Cause::kAssumption,
         "On a dark page its white and black dots could be the other way round; show it in a light theme."});
}

Layout Accountant::rules_of(const Marks& marks, const Shape& shape) const {
  Layout plain = evidence_.layout;
  plain.shape = shape;
  return meanings_of(marks, plain, testimony_, 1)[0].layout;
}

bool Accountant::may_rest_on_blots(const Reading& best) const {
  const std::vector<Rule>& rules = best.layout().rules;
  const std::vector<const RuleKind*> named = testimony_.kinds();
  return !rules.empty() && std::ssize(rules) < fewest_clues(options_.priors) &&
         is_like_a_classic(best.givens, options_.priors) && std::ranges::all_of(rules, [&](const Rule& rule) {
           return !rule.cells.empty() && std::ranges::count(named, rule.kind) == 0;
         });
}

// Then a repair may only stand in for what those rules would have done.
bool Accountant::may_have_unread_rules(const Reading& reading) const {
  const PictureEvidence& picture = *evidence_.picture;
  if (picture.is_shape_assumed) return true;
  if (std::ranges::any_of(testimony_.kinds(),
                          [&](const RuleKind* kind) { return !reading.layout().has(*kind); }))
    return true;
  if (!reading.rules->is_bare || testimony_.told) return false;
  if (!picture.is_examined && !is_like_a_classic(reading.givens, options_.priors)) return true;
  return picture.has_unread_marks ||
         (!picture.is_view_poor && std::ssize(reading.rules->stray_marks) >= fewest_clues(options_.priors));
}

void Accountant::doubt_repairs(const Reading& best, Account& account) {
  const TrustOptions& trust = options_.trust;
  const Reading& first = search_.first();
  const bool adds_clues = first.result.count == SolutionCount::kSeveral && !first.rules->is_bare &&
                          best.rules->drawn->repair > trust.max_addition;
  const float limit = may_have_unread_rules(best) ? trust.max_repair_under_unsure_rules : trust.max_repair;
  const bool is_restored = evidence_.givens[best.givens_option].is_restored;
  if (adds_clues || best.repair() > limit || (is_restored && !best.rules->is_bare))
    account.push_back(
        {Cause::kUnclear, best.rules->is_bare ? "" : std::string(kUnsureOfClues), differences(first, best)});

  const DigitCosts& costs = search_.costs_of(best);
  for (Cell cell = 0; cell < std::ssize(best.givens); ++cell) {
    if (best.givens[cell] == costs.first()[cell] || best.givens[cell] == 0) continue;
    Board givens = best.givens;
    for (int value = 1; value <= best.layout().size(); ++value) {
      givens[cell] = value;
      if (value != best.givens[cell] && costs.of(cell, value) <= trust.max_cost_of_other_repairs &&
          search_.count_with(best, givens) == SolutionCount::kOne)
        return account.push_back({Cause::kRival, "", {cell}});
    }
  }
}

void Accountant::doubt_rivals(const Reading& best, Account& account) {
  const TrustOptions& trust = options_.trust;
  // What is only a guess anyway has just to be the likeliest.
  const float margin = account.empty() ? trust.rival_margin : 0;
  if (const std::optional<Reading> rival = search_.rival_of(best, margin)) {
    const bool is_found = rival->result.count == SolutionCount::kOne;
    account.push_back({Cause::kRival, advice_on_rival(best, *rival),
                       is_found ? differences(best, *rival) : std::vector<Cell>(),
                       is_found && rival->cost == best.cost});
  }
  const MarkReading& drawn = *best.rules->drawn;
  const float reach = drawn.cost + margin - trust.untried_discount;
  if (!best.rules->is_bare && drawn.unlisted_cost < reach && !is_settled_by_clear_clues(best, reach))
    account.push_back({Cause::kRival, std::string(kUnsureOfClues)});
}

// Whether no mix of the options within `max_cost` can have another single solution. That is so if the best
// one obeys each of them, or if the marks that they all share have only that solution.
bool Accountant::is_settled_by_clear_clues(const Reading& best, float max_cost) {
  const Shape& shape = best.layout().shape;
  const auto is_obeyed = [&](const Marks& marks) {
    return obeys(rules_of(marks, shape), best.result.solution);
  };
  if (std::ranges::all_of(evidence_.marks,
                          [&](const MarkChoice& choice) { return choice.unlisted_cost >= max_cost; }) &&
      std::ranges::all_of(single_changes(evidence_.marks, max_cost), is_obeyed))
    return true;
  Layout clear = rules_of(clear_marks(evidence_.marks, max_cost), shape);
  std::erase_if(clear.rules, [&](const Rule& rule) {
    return counts_on_absence(rule) || std::ranges::count(best.layout().rules, rule) == 0;
  });
  return search_.count_with(best, std::move(clear)) == SolutionCount::kOne;
}

// A puzzle is broken only if it is broken however its doubtful parts are read.
void Accountant::doubt_breakage(const Reading& first, Account& account) {
  // Far more drawings are misread, or follow a rule that is not known, than are printed wrongly.
  const bool rests_on_drawing = std::ranges::any_of(first.layout().rules, [&](const Rule& rule) {
    return !rule.cells.empty() && std::ranges::count(evidence_.layout.rules, rule) == 0;
  });
  if (search_.has_viable_alternative() || (rests_on_drawing && !evidence_.picture && !testimony_.told))
    account.push_back(
        {Cause::kRival,
         evidence_.picture
             ? ""
             : "Its marks give no solution in their usual meanings; name the rules that apply."});
  if (!evidence_.picture) return;
  if (!first.layout().rules.empty() && !evidence_.is_being_edited) account.push_back({});
  const std::vector<Cell> unclear = unclear_givens();
  Board clear = first.givens;
  for (const Cell cell : unclear) clear[cell] = 0;
  // Where one 7 is in doubt, the clear ones may be the same misreading.
  const bool is_symbol_doubted =
      std::ranges::any_of(clashing_cells(first.layout(), clear), [&](Cell clashing) {
        return std::ranges::any_of(unclear,
                                   [&](Cell cell) { return first.givens[cell] == first.givens[clashing]; });
      });
  if (is_symbol_doubted || evidence_.picture->may_be_misplaced || evidence_.picture->is_view_poor ||
      std::ssize(unclear) > options_.trust.max_doubts_in_broken_puzzle ||
      search_.count_with(first, clear) != SolutionCount::kNone)
    account.push_back({.cells = unclear});
}

}  // namespace lens
