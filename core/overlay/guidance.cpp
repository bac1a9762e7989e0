#include "overlay/guidance.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "coach/coach.hpp"
#include "overlay/hint_stages.hpp"
#include "overlay/shown_puzzle.hpp"
#include "pipeline/page_fog.hpp"
#include "puzzle/rules/list.hpp"
#include "puzzle/words.hpp"

namespace lens {
namespace {

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

// What the user typed into a cell that looks empty is not on the page, so it is drawn there.
void add_typed_digits(const PageReading& reading, Guidance& guidance) {
  const auto is_bare = [&](int cell) { return !std::ranges::binary_search(reading.entries.inked, cell); };
  for (const auto& [cell, given] : reading.corrections.givens) {
    if (given != 0 && is_bare(cell)) guidance.digits.push_back({cell, given, Pen::kPrint});
  }
  for (Cell cell = 0; cell < std::ssize(reading.entries.values); ++cell) {
    const int entry = reading.entries.values[cell];
    const bool is_typed = reading.stated || reading.corrections.entries.contains(cell);
    if (entry != 0 && is_typed && is_bare(cell)) guidance.digits.push_back({cell, entry, Pen::kPlayer});
  }
}

void add_players_notes(const PageReading& reading, Guidance& guidance) {
  for (Cell cell = 0; cell < std::ssize(reading.entries.notes); ++cell) {
    if (!reading.stated && reading.seen.of(cell).notes.values != 0) continue;  // the page shows them
    for_each_value(reading.entries.notes[cell], [&](int value) {
      guidance.candidates.try_emplace({cell, value}, CandidateRole::kPlayersNote);
    });
  }
}

void tell_digit(const PageReading& reading, int cell, Guidance& guidance) {
  const int value = reading.verdict.solution[cell];
  const int entry = reading.entries.values[cell];
  if (reading.givens()[cell] != 0 || entry == value) return;
  std::erase_if(guidance.digits, [&](const ShownDigit& digit) { return digit.cell == cell; });
  std::erase_if(guidance.candidates, [&](const auto& mark) { return mark.first.cell == cell; });
  std::erase(guidance.illegible, cell);
  guidance.digits.push_back({cell, value, entry != 0 ? Pen::kCorrection : Pen::kAnswer,
                             entry != 0 || std::ranges::binary_search(reading.entries.illegible, cell)});
}

// The user has taken over a picture's cages, and some of their sums are still missing.
long unread_sums(const PageReading& reading) {
  if (reading.stated || !reading.corrections.layout) return 0;
  return std::ranges::count_if(reading.layout().rules, [](const Rule& rule) {
    return rule.kind == &kinds::killer() && !rule.number();
  });
}

std::string verdict_on_entries(const PageReading& reading) {
  std::string text =
      unread_sums(reading) > 0 ? "Nothing is wrong by the sums that are known" : "No mistakes so far";
  if (!reading.entries.mistakes.empty())
    text = counted(reading.entries.mistakes.size(), "mistake", "mistakes");
  if (reading.entries.illegible.empty()) return text;
  return fmt::format("{}, {} {} cannot be read", text, reading.entries.mistakes.empty() ? "but" : "and",
                     counted(reading.entries.illegible.size(), "entry", "entries"));
}

long cells_to_go(const PageReading& reading) {
  long count = -std::ssize(reading.entries.illegible);
  for (Cell cell = 0; cell < std::ssize(reading.entries.values); ++cell)
    count += static_cast<long>(reading.looks_open(cell) && reading.entries.values[cell] == 0);
  return count;
}

void tell_solution(const PageReading& reading, Guidance& guidance) {
  guidance.headline = "Solved";
  guidance.tone = Guidance::Tone::kGood;
  if (!reading.entries.mistakes.empty())
    guidance.detail =
        counted(reading.entries.mistakes.size(), "entry is", "entries are") + " corrected in red.";
  const std::string_view gap = guidance.detail.empty() ? "" : " ";
  if (reading.verdict.is_setters_word) {
    guidance.detail += fmt::format("{}This is the setter's own solution, from the link.", gap);
  } else if (!reading.layout().rules.empty()) {
    guidance.detail += fmt::format("{}Rules: {}.", gap, fmt::join(variant_titles(reading.layout()), ", "));
  }
  for (int cell = 0; cell < std::ssize(reading.entries.values); ++cell) tell_digit(reading, cell, guidance);
}

void tell_check(const PageReading& reading, bool rings, Guidance& guidance) {
  guidance.headline = verdict_on_entries(reading);
  guidance.detail = counted(cells_to_go(reading), "cell is", "cells are") + " still empty.";
  if (cells_to_go(reading) == 0) guidance.detail = "Every cell is filled.";
  if (!reading.entries.illegible.empty()) guidance.detail += " What is marked with a ? was not checked.";
  if (const long unread = unread_sums(reading); unread > 0)
    guidance.detail += fmt::format(" The sum is missing in {}.", counted(unread, "cage", "cages"));
  if (reading.entries.illegible.empty() && unread_sums(reading) == 0) guidance.tone = Guidance::Tone::kGood;
  if (!reading.entries.mistakes.empty()) guidance.tone = Guidance::Tone::kWrong;
  const std::vector<Cell>& lost = reading.entries.lost_notes;
  if (!lost.empty()) {
    guidance.tone = Guidance::Tone::kWrong;
    guidance.detail +=
        fmt::format(" The notes in {} have lost the right digit.", counted(lost.size(), "cell", "cells"));
  }
  if (!rings) return;
  guidance.ringed.clear();
  std::ranges::merge(reading.entries.mistakes, lost, std::back_inserter(guidance.ringed));
  guidance.detail += broken_rules_text(reading);
}

// Until the player asks or the grid is full, this does not depend on the solution.
void tell_play(const PageReading& reading, Rung rung, Guidance& guidance) {
  const bool is_sound = reading.entries.mistakes.empty() && reading.entries.lost_notes.empty();
  const bool is_full = cells_to_go(reading) == 0;
  if (rung == Rung::kNothing && !is_full) {
    guidance.headline = counted(cells_to_go(reading), "cell", "cells") + " to go";
    guidance.detail = "Nothing is checked until you ask.";
  } else if (rung <= Rung::kWhether && !is_sound) {
    guidance.headline = is_full ? "The grid is full, but something is wrong" : "Something is wrong";
    guidance.tone = Guidance::Tone::kWrong;
    guidance.next_stage = "How many?";
  } else {
    tell_check(reading, rung == Rung::kWhich, guidance);
    if (!is_sound && rung != Rung::kWhich) guidance.next_stage = "Show me where";
  }
}

void add_plain_candidates(const PageReading& reading, const Hint& hint, Guidance& guidance) {
  for (int cell = 0; cell < std::ssize(hint.candidates); ++cell) {
    if (reading.entries.values[cell] != 0 || std::ranges::binary_search(reading.entries.illegible, cell))
      continue;
    // They would print over the player's own.
    if (!reading.stated && !reading.entries.notes.empty() && reading.entries.notes[cell] != 0) continue;
    for (int value = 1; value <= reading.layout().size(); ++value) {
      if ((hint.candidates[cell] & just(value)) != 0)
        guidance.candidates.try_emplace({cell, value}, CandidateRole::kPlain);
    }
  }
}

}  // namespace

Rung rung_in_force(const PageReading& reading, const Disclosure::Requests& asked) {
  const bool holds = asked.puzzle == reading.verdict.solution && asked.givens == reading.givens() &&
                     asked.entries == reading.entries.values &&
                     (asked.rung == Rung::kHint || asked.notes == reading.entries.notes);
  return holds ? asked.rung : Rung::kNothing;
}

Guidance guide(const GridView& grid, const Disclosure& disclosure) {
  Guidance guidance;
  if (!grid.reading) return guidance;
  const PageReading& reading = *grid.reading;
  if (!reading.verdict.conflicts.empty() && are_rules_settled(reading, puzzle_to_show(reading).layout))
    guidance.ringed = reading.verdict.conflicts;
  if (!reading.solved() || !disclosure.mode) return guidance;
  add_typed_digits(reading, guidance);
  if (disclosure.mode == Mode::kSolution) {
    tell_solution(reading, guidance);
    return guidance;
  }

  guidance.illegible = reading.entries.illegible;
  const bool shows_candidates = disclosure.mode == Mode::kHint && disclosure.candidates;
  if (!shows_candidates) add_players_notes(reading, guidance);
  const Disclosure::Requests asked =
      disclosure.requests.puzzle == reading.verdict.solution ? disclosure.requests : Disclosure::Requests{};
  const bool is_same_position = asked.givens == reading.givens() && asked.entries == reading.entries.values;
  const Rung rung = rung_in_force(reading, disclosure.requests);
  if (cells_to_go(reading) == 0 && reading.entries.mistakes.empty() && reading.entries.illegible.empty()) {
    guidance.headline = "Finished, and every digit is right!";
    guidance.detail = "Well done.";
    guidance.tone = Guidance::Tone::kGood;
    guidance.celebrates = true;
  } else if (disclosure.mode == Mode::kCheck) {
    tell_check(reading, asked.rings || disclosure.unattended, guidance);
  } else if (disclosure.mode == Mode::kPlay && rung != Rung::kHint) {
    tell_play(reading, rung, guidance);
  } else if (!cells_in_fog(reading, reading.entries.values).empty()) {
    guidance.headline = "There are no hints while there is fog";
    guidance.detail = "They could give away what it covers. Check and Reveal still work.";
    guidance.ringed = reading.entries.mistakes;
  } else {
    const int pressed = is_same_position ? asked.hint_stage : 0;
    tell_hint(reading, grid.coaching.hint.get(), disclosure.unattended ? disclosure.hint_stage : pressed,
              guidance);
    if (shows_candidates && grid.coaching.hint) add_plain_candidates(reading, *grid.coaching.hint, guidance);
    if (guidance.placement) tell_digit(reading, guidance.placement->cell, guidance);
  }
  for (const int cell : asked.revealed) tell_digit(reading, cell, guidance);
  return guidance;
}

std::string broken_rules_text(const PageReading& reading) {
  constexpr std::size_t kMostNamed = 3;
  if (!cells_in_fog(reading, reading.entries.values).empty()) return {};
  const Layout& layout = reading.layout();
  std::vector<std::string> clauses;
  clauses.reserve(reading.entries.broken_rules.size());
  for (const auto& [cell, rule] : reading.entries.broken_rules)
    clauses.push_back(
        fmt::format("{} breaks {}", layout.shape.name_of(cell), name_of(layout.rules[rule], layout.shape)));
  if (clauses.size() > kMostNamed) {
    const std::size_t rest = clauses.size() - kMostNamed + 1;
    clauses.resize(kMostNamed);
    clauses.back() = fmt::format("{} more break a clue", rest);
  }
  return clauses.empty() ? ""
                         : in_setters_words(fmt::format(" {}.", listed(clauses)), reading.verdict.clue_words);
}

std::string difficulty_text(const Difficulty& difficulty) {
  return fmt::format("{} ({}{:.1f})", difficulty_word(difficulty.rating),
                     difficulty.is_exact ? "" : "at least ", difficulty.rating);
}

std::string kind_text(const Layout& layout) {
  const Place span = layout.shape.grids().empty() ? layout.shape.span() : Place{layout.size(), layout.size()};
  return fmt::format("{} {}x{}", fmt::join(variant_titles(layout), " "), span.row, span.column);
}

}  // namespace lens
