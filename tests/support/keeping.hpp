#pragma once

#include "support/known_grid.hpp"
#include "support/scratch_folder.hpp"
#include "ui/model/shelf.hpp"

namespace lens::test {

inline std::shared_ptr<const KeptPage> page_of(std::uint32_t seed, bool is_demo = false) {
  return std::make_shared<const KeptPage>(
      KeptPage{view_of(known_reading(Layout(), generate_puzzle(Layout(), seed, 0))), {.is_demo = is_demo}});
}

// What one window has of the library.
struct Keeping {
  explicit Keeping(const std::string& file) : library(file, notices) {}

  ui::Notices notices;
  ui::LibraryAccess library;
  ui::Documents documents{[](int /*page_id*/, const Corrections& /*latest*/) {}};
  ui::Shelf shelf{library, documents, notices};
  std::shared_ptr<const KeptPage> page;

  void hold_up(std::uint32_t seed, bool is_demo = false) {
    page = page_of(seed, is_demo);
    documents.follow(page->grid);
    keep();
  }
  void mark(Cell cell, int colour) {
    documents.edit(1, [&](Document& document) { document.set_marks(cell, Pencil::kColour, just(colour)); });
    keep();
  }
  void keep() {
    shelf.follow(page, "page.png", 0);
    shelf.finish();
  }
  [[nodiscard]] std::size_t marked() const { return documents.find(1)->corrections().jottings.size(); }
  [[nodiscard]] std::string notice() const { return notices.current() ? notices.current()->text : ""; }
};

struct Kept {
  ScratchFolder folder;
  std::string file = folder / "library.sqlite";
};

}  // namespace lens::test
