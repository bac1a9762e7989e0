#include "judge/word_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/mark_places.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

using Cause = Doubt::Cause;

Doubt not_understood(const CaptionText& sentence) {
  if (!sentence.is_legible)
    return {Cause::kUnreadWords,
            "The words beside the grid could not be read as English, and may change its rules; move closer, "
            "or name the rules that apply."};
  return {Cause::kUnknownWords, fmt::format("The rules say \"{:.200}\", which was not understood; if that "
                                            "changes no known rule, name the rules that apply.",
                                            sentence.text)};
}

// As "Odd Sudoku" does where the format has only even cells.
bool swaps_forms(const Statement& statement, const Testimony& testimony, const Layout& layout) {
  const auto is_about = [](const Statement& each, const Rule& rule) {
    return each.kind == rule.kind && each.form.value_or(rule.form) == rule.form;
  };
  const auto is_unstated = [&](const Rule& rule) {
    return rule.kind == statement.kind &&
           std::ranges::none_of(testimony.statements,
                                [&](const Statement& each) { return is_about(each, rule); });
  };
  return std::ranges::any_of(layout.rules, is_unstated) &&
         std::ranges::none_of(layout.rules, [&](const Rule& rule) { return is_about(statement, rule); });
}

// Whether it gives marks that the format has named another meaning, as "slow" does to its thermometers.
bool overrules(const Remark& remark, const Testimony& testimony, const Layout& named, const Layout& layout) {
  const auto is_unstated = [&](const RuleKind* kind) {
    return layout.has(*kind) && std::ranges::count(testimony.statements, kind, &Statement::kind) == 0;
  };
  return std::ranges::any_of(remark.statements, [&](const Statement& statement) {
    // The format takes a cage's number for its sum.
    if (statement.kind->info.labels_corner && statement.kind->info.adds_to_others &&
        !named.has(*statement.kind) && named.has(kinds::killer()))
      return true;
    if (!layout.has(*statement.kind)) return std::ranges::any_of(remark.about, is_unstated);
    if (swaps_forms(statement, testimony, layout)) return true;
    return statement.number && std::ranges::none_of(layout.rules, [&](const Rule& rule) {
             return rule.kind == statement.kind && rule.number() == statement.number;
           });
  });
}

std::vector<Cell> cells_of(const Mark& mark, const Shape& shape) {
  const std::vector<Spot> spots = telling_spots(mark, shape);
  const std::optional<Cell> cell = spots.empty() ? std::nullopt : cell_near(spots[0], shape);
  return cell ? std::vector{*cell} : std::vector<Cell>();
}

Doubt unknown_mark(Cause cause, const Mark& mark, const Shape& shape) {
  return {cause,
          fmt::format("Nothing says what {} means; name the rules that apply.", mark_name(mark, shape)),
          cells_of(mark, shape)};
}

Doubt doubt_of(const Assumption& assumption, const Marks& marks, const Shape& shape) {
  const auto& [kind, mark] = assumption;
  if (kind == nullptr) return unknown_mark(Cause::kAssumption, marks[*mark], shape);
  if (!mark)
    return {Cause::kAssumption,
            fmt::format(
                "It has one solution if the {} applies, which nothing confirms; name the rules that apply.",
                kind->info.noun)};
  return {Cause::kAssumption,
          fmt::format("Nothing confirms that {} is a clue of the kind \"{}\"; name the rules that apply.",
                      mark_name(marks[*mark], shape), kind->info.title)};
}

}  // namespace

void doubt_words(const Evidence& evidence, const Testimony& testimony, const Interpretation& rules,
                 Account& account) {
  if (testimony.told) return;
  for (const std::string& key : evidence.unknown_keys) {
    account.push_back(
        {Cause::kUnknownWords,
         fmt::format("It has \"{:.60}\", which is not a known rule and may change the others; name "
                     "the rules that apply.",
                     key)});
  }
  for (const CaptionText& sentence : testimony.unknown_sentences) {
    if (!testimony.is_a_mere_name(sentence.text, rules.layout())) account.push_back(not_understood(sentence));
  }
  const bool trusts_format = evidence.names_rules && evidence.told.text.empty();
  for (const Remark& remark : testimony.remarks_of_title) {
    if (overrules(remark, testimony, evidence.layout, rules.layout()) &&
        !rules.layout().has(*remark.statements[0].kind))
      account.push_back({Cause::kUnknownWords,
                         fmt::format("Its title \"{}\" does not fit its clues; name the rules that apply.",
                                     remark.sentence)});
  }
  for (const Remark& remark : testimony.remarks) {
    if (rules.ignores_captions
            ? !remark.statements.empty()
            : trusts_format && overrules(remark, testimony, evidence.layout, rules.layout()))
      account.push_back(
          {Cause::kUnknownWords,
           fmt::format("The rules say \"{:.200}\", which does not fit its clues; name the rules "
                       "that apply.",
                       remark.sentence)});
  }
}

void doubt_meaning(const Interpretation& rules, Account& account) {
  const Marks& marks = rules.drawn->marks;
  const Shape& shape = rules.layout().shape;
  if (const Rule* misfit = misfit_in(rules.layout()))
    account.push_back(
        {.cause = Cause::kUnknownWords,
         .advice = fmt::format(
             "Its cells do not all count as the digits from 1, and it is not known what that means for {}.",
             name_of(*misfit, shape)),
         .forbids_guess = true});
  for (const int index : rules.stray_marks)
    account.push_back(unknown_mark(Cause::kUnknownMark, marks[index], shape));
  // A shaded cell that is left out would count as a plain neighbour.
  for (const int index : rules.meaning.unexplained) {
    if (rules.layout().has(kinds::minmax()) && std::holds_alternative<mark::Shading>(marks[index]))
      account.push_back(unknown_mark(Cause::kUnknownMark, marks[index], shape));
  }
  for (auto each = rules.meaning.assumptions.rbegin(); each != rules.meaning.assumptions.rend(); ++each) {
    // Assuming a rule while a mark goes unexplained finds a single solution by chance too often.
    account.emplace_back(doubt_of(*each, marks, shape)).forbids_guess =
        each->kind != nullptr && !rules.stray_marks.empty();
  }
}

void doubt_unused_marks(const Interpretation& rules, Account& account) {
  for (const int index : rules.meaning.unexplained) {
    const Mark& mark = rules.drawn->marks[index];
    if (!telling_spots(mark, rules.layout().shape).empty())
      account.push_back(unknown_mark(Cause::kUnknownMark, mark, rules.layout().shape));
  }
}

void doubt_rare_rules(const Evidence& evidence, const Testimony& testimony, const Layout& layout,
                      Account& account) {
  if (!evidence.names_rules && !layout.shape.is_one_grid() && layout.shape != Shape::samurai())
    account.push_back(
        {Cause::kUnknownWords,
         "Its rows and columns, as they were made out from its outline, leave no single solution."});
  for (const RuleKind* kind : testimony.kinds()) {
    const bool adds_to_format = evidence.names_rules && evidence.told == ToldRules() && layout.has(*kind);
    if (!(kind->info.needs_naming || adds_to_format) || evidence.layout.has(*kind)) continue;
    return account.push_back(
        {Cause::kUnknownWords, fmt::format("Its rules were read as {}, which leaves no single solution, so "
                                           "they may have been misunderstood.",
                                           listed(variant_titles(layout)))});
  }
}

void doubt_missing_rules(const Testimony& testimony, const Layout& layout, Account& account) {
  for (const RuleKind* kind : testimony.kinds()) {
    if (layout.has(*kind)) continue;
    account.push_back(
        {Cause::kUnknownMark,
         fmt::format("The rule \"{}\" is named, but no clue for it was found; give the puzzle with "
                     "its clues, as a link.",
                     kind->info.title)});
  }
}

}  // namespace lens
