#include "ui/panels/rules_panel.hpp"

#include <fmt/format.h>

#include "puzzle/words.hpp"
#include "ui/panels/widgets.hpp"

namespace lens::ui {

void draw_rules_panel(const PageReading& reading, const Fonts& fonts) {
  const Heading words = reading.stated ? reading.stated->heading : Heading{};
  const Layout& layout = reading.layout();
  if (words == Heading{} && (layout.rules.empty() || reading.verdict.status == Status::kUnsupported)) return;
  ImGui::Separator();
  push_font(fonts.strong);
  if (!words.title.empty()) paragraph(words.title);
  ImGui::PopFont();
  if (!words.author.empty()) paragraph(fmt::format("by {}", words.author), colours::kMuted);
  if (words.rules_text.empty() || reading.corrections.layout) {
    for (const std::string& sentence : rule_sentences(layout)) paragraph(sentence, colours::kSoftText);
  } else {
    paragraph(words.rules_text, colours::kSoftText);
    std::vector<std::string> titles;
    for (const Rule& rule : layout.rules) {
      if (titles.empty() || titles.back() != rule.kind->info.title)
        titles.emplace_back(rule.kind->info.title);
    }
    if (!titles.empty()) paragraph(fmt::format("Read as: {}.", listed(titles)), colours::kMuted);
  }
}

}  // namespace lens::ui
