#include "ui/panels/rules_menu.hpp"

#include <fmt/format.h>

#include "overlay/shown_puzzle.hpp"
#include "puzzle/rules/list.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

// Until the user ticks one, they are those that the board shows.
std::vector<const RuleKind*> ticked_kinds(const CellEditor& editor) {
  if (const auto& told = editor.document().corrections().told.kinds) return *told;
  std::vector<const RuleKind*> kinds;
  std::ranges::copy_if(rule_kinds(), std::back_inserter(kinds),
                       [&](const RuleKind* kind) { return editor.layout().has(*kind); });
  return kinds;
}

void draw_ticks(CellEditor& editor, bool are_rare) {
  std::vector<const RuleKind*> listed;
  std::ranges::copy_if(rule_kinds(), std::back_inserter(listed),
                       [&](const RuleKind* kind) { return kind->info.needs_naming == are_rare; });
  std::ranges::sort(listed, {}, [](const RuleKind* kind) { return kind->info.title; });
  const std::vector<const RuleKind*> ticked = ticked_kinds(editor);
  for (const RuleKind* kind : listed) {
    bool is_ticked = std::ranges::count(ticked, kind) > 0;
    if (!check_box(std::string(kind->info.title), is_ticked)) continue;
    ToldRules told = editor.document().corrections().told;
    told.kinds = ticked;
    if (std::erase(*told.kinds, kind) == 0) told.kinds->push_back(kind);
    editor.set_told(std::move(told));
  }
}

void draw_rule_choices(Session& session) {
  CellEditor& editor = session.editor();
  ToldRules told = editor.document().corrections().told;
  if (menu_item("Paste the rules text")) {
    const char* text = ImGui::GetClipboardText();
    told.text = text != nullptr ? text : "";
    if (told.text.empty()) return session.notices().show("The clipboard holds no text; copy the rules first");
    return editor.set_told(std::move(told));
  }
  if (menu_item("The ticked ones are all its rules", nullptr, told.kinds.has_value())) {
    told.kinds = ticked_kinds(editor);
    return editor.set_told(std::move(told));
  }
  if (menu_item("Forget what I have said", nullptr, false, told != ToldRules())) return editor.set_told({});
  ImGui::Separator();
  draw_ticks(editor, false);
  if (ImGui::CollapsingHeader("Rarer rules")) draw_ticks(editor, true);
}

}  // namespace

void RulesMenu::draw_mark_questions(Session& session) {
  CellEditor& editor = session.editor();
  const SharedReading& reading = session.board()->grid.reading;
  const bool is_new_cell = std::exchange(asked_cell_, editor.selection()) != editor.selection();
  // A digit that is typed changes no mark.
  const bool is_new_reading =
      !asked_reading_ || !asked_reading_->corrections.has_same_clues(reading->corrections) ||
      asked_reading_->verdict.marks != reading->verdict.marks || asked_reading_->stated != reading->stated;
  asked_reading_ = reading;
  if (is_new_cell || is_new_reading)
    questions_ = asked_cell_ ? questions_about_marks(*reading, *asked_cell_) : std::vector<MarkQuestion>();
  for (std::size_t index = 0; index < questions_.size(); ++index) {
    const MarkQuestion& question = questions_[index];
    const std::string name = fmt::format("mark {}", index + 1);
    const std::string tooltip =
        question.alike_count > 1 ? fmt::format("For all {} that look like it", question.alike_count) : "";
    if (pad_button(fmt::format("What is {}?###{}", as_label(question.mark, 40), name), tooltip, {-1, 0}))
      ImGui::OpenPopup(name.c_str());
    if (!begin_menu(name.c_str(), dp(290))) continue;
    for (const MarkQuestion::Answer& answer : question.answers) {
      if (menu_item(answer.title, nullptr, answer.is_given)) editor.set_told(answer.told);
    }
    ImGui::EndPopup();
  }
}

void RulesMenu::draw(Session& session) {
  CellEditor& editor = session.editor();
  const GridView& grid = session.board()->grid;
  if (!editor.has_page() || editor.page_id() != grid.page_id || editor.overrides_layout()) return;
  const bool is_open = !grid.reading->verdict.is_worked_out() && grid.status() != Status::kReading &&
                       grid.status() != Status::kComplete;
  if (!is_open && editor.document().corrections().told == ToldRules()) return;
  if (pad_button(fmt::format("{}  Name the rules###name the rules", icons::kRules),
                 "Tick them, or paste their text", {-1, 0}))
    ImGui::OpenPopup("rules");
  if (begin_menu("rules", dp(310))) {
    draw_rule_choices(session);
    ImGui::EndPopup();
  }
  draw_mark_questions(session);
}

}  // namespace lens::ui
