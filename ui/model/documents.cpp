#include "ui/model/documents.hpp"

namespace lens::ui {

void Documents::follow(const GridView& grid) {
  const PageReading& reading = *grid.reading;
  const Puzzle& original = reading.verdict.puzzle;
  std::erase_if(documents_, [](const auto& entry) { return !entry.second.can_undo(); });
  if (!documents_.try_emplace(grid.page_id, original, reading.entries.as_read).second)
    edit(grid.page_id, [&](Document& document) { document.rebase(original, reading.entries.as_read); });
}

void Documents::edit(int page_id, const std::function<void(Document&)>& change) {
  const auto entry = documents_.find(page_id);
  if (entry == documents_.end()) return;
  Document& document = entry->second;
  const Corrections before = document.corrections();
  change(document);
  if (document.corrections() != before) publish_(page_id, document.corrections());
}

const Document* Documents::find(int page_id) const {
  const auto entry = documents_.find(page_id);
  return entry == documents_.end() ? nullptr : &entry->second;
}

}  // namespace lens::ui
