#pragma once

#include <functional>

#include "pipeline/snapshot.hpp"
#include "puzzle/document.hpp"

namespace lens::ui {

// The Document of each page that the user has worked on, by the page's id. Main thread.
class Documents {
 public:
  // `publish` is given a page's corrections whenever they change.
  using Publish = std::function<void(int, const Corrections&)>;
  explicit Documents(Publish publish) : publish_(std::move(publish)) {}

  // Brings that page's up to date with its reading, or starts it. Others that were never edited are let go.
  // Returns the cells in which a digit that was written has replaced a typed one.
  std::vector<Cell> follow(const GridView& grid);
  // Does nothing for a page that has none.
  void edit(int page_id, const std::function<void(Document&)>& change);

  // Null if there is none.
  [[nodiscard]] const Document* find(int page_id) const;

 private:
  Publish publish_;
  std::map<int, Document> documents_;
};

}  // namespace lens::ui
