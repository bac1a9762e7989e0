#pragma once

#include "runtime/offline_runner.hpp"
#include "runtime/source.hpp"
#include "ui/model/library_access.hpp"

namespace lens::ui {

// Reads the pages of a folder or a PDF into the library, one at a time. Main thread; the pages are read on
// another.
class Importer {
 public:
  struct Progress {
    int pages_done = 0;
    int page_count = 0;  // 0 while the pages are being listed
    int added = 0;
    int known = 0;   // that the library had already
    int unread = 0;  // grids
    int bad_pages = 0;
  };

  Importer(
      LibraryAccess& library, Notices& notices, std::function<void()> wake = [] {})
      : library_(library),
        notices_(notices),
        clerk_([this](const std::string& cause) { fail(cause); }, std::move(wake)) {}

  // Folders, PDFs and pictures.
  void start(std::vector<std::string> paths);
  // After the page in hand.
  void stop() { is_stopped_ = true; }
  // Call regularly.
  void update() { clerk_.collect(); }

  // None unless an import is under way.
  [[nodiscard]] const std::optional<Progress>& progress() const { return progress_; }
  // How many have ended.
  [[nodiscard]] int runs() const { return runs_; }

 private:
  void read_next();
  void fail(const std::string& cause);
  void finish();

  LibraryAccess& library_;
  Notices& notices_;
  std::vector<PicturePage> pages_;
  std::shared_ptr<OfflineRunner> runner_;  // the clerk's thread
  std::optional<Progress> progress_;
  bool is_stopped_ = false;
  int runs_ = 0;
  Clerk clerk_;
};

}  // namespace lens::ui
