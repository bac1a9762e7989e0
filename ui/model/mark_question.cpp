#include "ui/model/mark_question.hpp"

#include <fmt/format.h>

#include "judge/families.hpp"
#include "judge/mark_places.hpp"
#include "pipeline/page_fog.hpp"
#include "puzzle/rules/list.hpp"

namespace lens::ui {
namespace {

// The first of the family's marks that touches the cell, and where.
std::optional<std::pair<int, Spot>> mark_in(const Family& family, const Marks& marks, const Shape& shape,
                                            Cell cell) {
  for (const int mark : family.marks) {
    for (const Spot spot : telling_spots(marks[mark], shape)) {
      if (cell_near(spot, shape) == cell || std::ranges::count(cells_meeting_at(shape, spot), cell) > 0)
        return std::pair(mark, spot);
    }
  }
  return std::nullopt;
}

std::string title_of(const Family::Candidate& candidate) {
  const KindInfo& info = candidate.kind->info;
  return info.forms.empty() ? std::string(info.title)
                            : fmt::format("{}: {}", info.title, info.forms[candidate.form]);
}

}  // namespace

std::vector<MarkQuestion> questions_about_marks(const PageReading& reading, Cell cell) {
  const ToldRules& told = reading.corrections.told;
  if (reading.corrections.layout || (reading.verdict.is_worked_out() && told.marks.empty()) ||
      std::ranges::binary_search(cells_in_fog(reading, reading.entries.values), cell))
    return {};
  const Marks& marks = reading.stated ? reading.stated->drawing : reading.verdict.marks;
  const Shape& shape = reading.layout().shape;
  std::vector<MarkQuestion> questions;
  const std::vector<const RuleKind*> every_kind(rule_kinds().begin(), rule_kinds().end());
  for (Family& family : families_in(marks, {shape}, every_kind).list) {
    const std::optional<std::pair<int, Spot>> touching = mark_in(family, marks, shape, cell);
    if (!touching) continue;
    const Mark& mark = marks[touching->first];
    MarkQuestion& question =
        questions.emplace_back(MarkQuestion{mark_name(mark, shape), family.marks.size()});
    const auto is_of_family = [&](const MarkMeaning& meaning) {
      return is_about(meaning, family, marks, shape);
    };
    const auto add = [&](std::string title, const RuleKind* kind, int form) {
      const auto said = std::ranges::find_if(told.marks, is_of_family);
      MarkQuestion::Answer answer{std::move(title), told,
                                  said != told.marks.end() && said->kind == kind && said->form == form};
      std::erase_if(answer.told.marks, is_of_family);
      answer.told.marks.push_back({static_cast<int>(mark.index()), touching->second, kind, form});
      question.answers.push_back(std::move(answer));
    };
    std::ranges::stable_sort(family.candidates, {}, [](const Family::Candidate& candidate) {
      return std::pair(candidate.kind->info.needs_naming, candidate.look);
    });
    for (const Family::Candidate& candidate : family.candidates) {
      // One with several measures needs a number too, which only the rules text can give.
      if (candidate.kind->info.forms.size() <= 4) add(title_of(candidate), candidate.kind, candidate.form);
    }
    add("Only decoration", nullptr, 0);
  }
  return questions;
}

}  // namespace lens::ui
