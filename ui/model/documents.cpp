#include "ui/model/documents.hpp"

#include "overlay/shown_puzzle.hpp"
#include "pipeline/entries.hpp"

namespace lens::ui {

std::vector<Cell> Documents::follow(const GridView& grid) {
  const PageReading& reading = *grid.reading;
  const Puzzle original = puzzle_to_show(reading);
  std::erase_if(documents_, [](const auto& entry) {
    return entry.second.corrections().empty() && !entry.second.can_undo() && !entry.second.can_redo();
  });
  std::vector<Cell> replaced;
  if (!documents_.try_emplace(grid.page_id, original, written_on(reading)).second)
    edit(grid.page_id,
         [&](Document& document) { replaced = document.rebase(original, written_on(reading)); });
  documents_.at(grid.page_id).cover(reading.entries.covered);
  return replaced;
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
