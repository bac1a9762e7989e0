// Any kind of rule is applied through its constraints, and put into words by its kind.
#include <utility>

#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// A kind has sentences for one cell. Several are told together, after the rule.
Telling clue_text(const Position& position, const Clue& clue, const Options& before, const Options& after,
                  const Cells& targets) {
  const Layout& layout = position.layout();
  const Rule& rule = layout.rules[clue.rule()];
  const std::string plain =
      fmt::format("By {}, {}.", clue_name(position, clue), narrowed(position, before, after, targets));
  Telling told{.reasoning = plain, .rules = {rule_text(position, clue.rule())}};
  // The kinds do their sums with the digits from 1, and list every cell of a clue.
  constexpr int kMostCellsToList = 9;
  if (targets.several() || layout.lowest_digit() != 1 || clue.cells.count() > kMostCellsToList) return told;
  // The kind may look at any cell, and must see nothing there but what this step rests on.
  Options seen(after.size(), values_up_to(position.size()));
  clue.cells.for_each([&](Cell cell) { seen[cell] = after[cell]; });
  if (std::string own = rule.kind->explain(rule, layout, {targets.first(), before[targets.first()], seen});
      !own.empty())
    told.brief = std::exchange(told.reasoning, std::move(own));
  return told;
}

void add_clue_step(const Position& position, Findings& findings, const Clue& clue, Grounds grounds,
                   const Options& options) {
  const float rating = kClueRatings[static_cast<int>(grounds)];
  const Cells open = clue.cells & position.open();
  if (!open.any() || !findings.wants(rating, open.count())) return;
  const auto narrow = [&position, &clue, grounds](Options& values, const Cells& /*targets*/) {
    if (grounds == Grounds::kCandidates) return narrow_by(clue.constraints, values, position.size());
    Options free = values;
    (clue.cells & position.open()).for_each([&](Cell cell) { free[cell] = values_up_to(position.size()); });
    if (!narrow_by(clue.constraints, free, position.size())) return false;
    clue.cells.for_each([&](Cell cell) { values[cell] &= free[cell]; });
    return true;
  };
  position.search_once(
      {Position::Finder::kClueLogic, position.index_of(clue), static_cast<int>(grounds)}, clue.cells, [&] {
        Deduction step(position, position.layout().rules[clue.rule()].kind->info.title, rating, open.count());
        step.show(clue.cells, 0);
        const Argument argument{clue.cells, narrow,
                                std::bind_front(clue_text, std::cref(position), std::cref(clue))};
        if (!step.argue(std::make_shared<const Argument>(argument), options, open)) return false;
        step.look_at_clue(clue);
        step.cite(clue);
        step.opening = fmt::format("By {},", clue_name(position, clue));
        if (!position.layout().rules[clue.rule()].cells.empty()) step.lone_rule = clue.rule();
        step.is_plain = grounds == Grounds::kDigits;
        findings.add(std::move(step));
        return true;
      });
}

}  // namespace

void find_clue_logic(const Position& position, Findings& findings, Grounds grounds) {
  if (position.clues().empty()) return;
  const Options options = position.options();
  for (const Clue& clue : position.clues()) add_clue_step(position, findings, clue, grounds, options);
}

}  // namespace lens::coach
