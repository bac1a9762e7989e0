#include "ui/panels/rules_panel.hpp"

#include <fmt/format.h>

#include "overlay/shown_puzzle.hpp"
#include "puzzle/words.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {
namespace {

void draw_rule_sentences(const Layout& layout, ImU32 colour) {
  for (const std::string& sentence : rule_sentences(layout)) paragraph(sentence, colour);
}

}  // namespace

void draw_rules_panel(const PageReading& reading, bool shows_original, const Fonts& fonts) {
  Heading words = reading.stated ? reading.stated->heading : Heading{};
  if (!reading.corrections.told.text.empty()) words.rules_text = reading.corrections.told.text;
  const Layout layout = puzzle_to_show(reading).layout;
  const bool is_settled = are_rules_settled(reading, layout);
  const bool has_tentative_marks =
      !shows_original && are_marks_tentative(reading, layout) && !marks_to_draw(reading, layout).empty();
  // The rules of a picture's first reading are left out, as the board does not show them either.
  const bool has_rules = !layout.rules.empty() && (is_settled || reading.verdict.guess || reading.stated);
  if (words == Heading{} && !has_rules && !has_tentative_marks) return;
  ImGui::Separator();
  push_font(fonts.strong);
  if (!words.title.empty()) paragraph(words.title);
  ImGui::PopFont();
  if (!words.author.empty()) paragraph(fmt::format("by {}", words.author), palette().muted);
  if (has_tentative_marks)
    paragraph("Striped and violet marks may be misread. No digit is checked against them.",
              palette().soft_text);
  if (!words.rules_text.empty() && !reading.corrections.layout) {
    paragraph(words.rules_text, palette().soft_text);
    name_last_widget("rules text");
    if (has_rules)
      paragraph(
          fmt::format("{}: {}.", is_settled ? "Read as" : "Not confirmed", listed(variant_titles(layout))),
          palette().muted);
  } else if (is_settled) {
    draw_rule_sentences(layout, palette().soft_text);
  } else if (has_rules) {
    paragraph("These rules are not confirmed:", palette().soft_text);
    draw_rule_sentences(layout, palette().muted);
  }
}

}  // namespace lens::ui
