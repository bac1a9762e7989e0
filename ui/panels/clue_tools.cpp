#include "ui/panels/clue_tools.hpp"

#include <fmt/format.h>

#include "puzzle/rules/list.hpp"
#include "ui/model/layout_edits.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

std::string title_of(const RuleKind& kind, int form) {
  return kind.info.forms.empty() ? std::string(kind.info.title)
                                 : fmt::format("{}: {}", kind.info.title, kind.info.forms[form]);
}

void draw_clue_choice(CellEditor& editor) {
  const Rule chosen = editor.chosen_clue();
  ImGui::SetNextItemWidth(-1);
  if (!ImGui::BeginCombo("##clue", title_of(*chosen.kind, chosen.form).c_str(), ImGuiComboFlags_HeightLarge))
    return;
  for (const RuleKind* kind : rule_kinds()) {
    if (!kind->when_named().empty()) continue;
    for (int form = 0; form == 0 || form < std::ssize(kind->info.forms); ++form) {
      if (ImGui::Selectable(title_of(*kind, form).c_str(), kind == chosen.kind && form == chosen.form))
        editor.choose_clue(*kind, form);
    }
  }
  ImGui::EndCombo();
}

void draw_clues_in_cell(CellEditor& editor, Cell cell) {
  const Layout layout = editor.layout();
  for (const int index : clues_through(layout, cell)) {
    const Rule& rule = layout.rules[index];
    if (tool_button(fmt::format("Edit##{}", index), "Then choose another kind, or type another number"))
      editor.take_up_clue(index);
    ImGui::SameLine(0, 0);
    if (tool_button(fmt::format("Remove##{}", index), "Or press Delete")) return editor.remove_clue(index);
    ImGui::SameLine();
    paragraph(title_of(*rule.kind, rule.form), palette().soft_text);
  }
}

}  // namespace

void draw_clue_tools(Session& session) {
  session.edit([](CellEditor& editor) {
    draw_clue_choice(editor);
    const std::optional<ClueDraft>& draft = editor.draft();
    const std::string fault = draft && draft->rule().cells.size() > 1 ? draft->fault() : "";
    paragraph(fault.empty()
                  ? "Drag over its cells, from the bulb, circle or edge. Then type its number, if it has one."
                  : fmt::format("Not yet: {}.", fault),
              fault.empty() ? palette().soft_text : palette().warning);
    if (editor.selection()) draw_clues_in_cell(editor, *editor.selection());
    if (main_button("Done", "Or press Esc", ImGui::GetContentRegionAvail().x)) editor.finish();
  });
}

void draw_guess_question(Session& session, const Question& question) {
  paragraph(question.text);
  if (main_button(fmt::format("Yes  ({})", keys_of(Action::kAcceptGuess)), tooltip_of(Action::kAcceptGuess),
                  ImGui::GetContentRegionAvail().x))
    session.perform(Action::kAcceptGuess);
}

}  // namespace lens::ui
