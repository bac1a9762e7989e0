#include "ui/model/importer.hpp"

#include <fmt/format.h>

#include "formats/text_lines.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/picture_folder.hpp"
#include "ui/model/page_photo.hpp"

namespace lens::ui {
namespace {

struct ImportedPage {
  std::vector<std::pair<SavedPuzzle, std::string>> puzzles;  // each with its picture
  int unread = 0;
  bool is_bad = false;
};

std::vector<PicturePage> pages_in(const std::vector<std::string>& paths) {
  std::vector<std::filesystem::path> files;
  for (const std::string& given : paths) {
    const std::filesystem::path path = without_file_scheme(given);
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
      std::ranges::copy(pictures_in(path), std::back_inserter(files));
    } else if (is_picture(path)) {
      files.push_back(path);
    } else {
      throw std::runtime_error(path.string() + " is not a folder, a PDF or a picture");
    }
  }
  return *SourceSpec::of_pictures(files).pictures;
}

ImportedPage read_page(const PicturePage& page, bool is_one_of_several, OfflineRunner& runner) try {
  const Frame frame = load_picture(page.file, page.page);
  Snapshot snapshot = runner.scan(frame);
  std::ranges::sort(snapshot.grids, {}, [](const GridView& grid) {
    const cv::Point2f middle = middle_of(grid.lines.mesh.corners());
    return 3 * middle.y + middle.x;  // in the order of reading
  });
  ImportedPage imported;
  for (const GridView& grid : snapshot.grids) {
    if (grid.status() == Status::kComplete) continue;
    if (!grid.reading->solved() && !grid.reading->verdict.guess && grid.status() != Status::kUnsupported) {
      ++imported.unread;
      continue;
    }
    SavedPuzzle saved{.stated = stated_from(*grid.reading),
                      .solution = grid.reading->verdict.solution,
                      .source = page.file.filename().string(),
                      .picture_margin = margin_for(*grid.reading)};
    saved.puzzle = saved.stated.puzzle;
    if (is_one_of_several) saved.source += fmt::format(", page {}", page.page);
    if (const auto& difficulty = grid.coaching.difficulty; difficulty && difficulty->is_exact)
      saved.rating = difficulty->rating;
    imported.puzzles.emplace_back(std::move(saved), photo_jpeg({grid, frame}));
  }
  return imported;
} catch (const std::runtime_error&) {
  return {.is_bad = true};
}

// Returns how many were new.
int add_new(const ImportedPage& page, Library& library) {
  int added = 0;
  for (const auto& [saved, picture] : page.puzzles) {
    const PuzzleKeys keys{solved_key(saved.puzzle.givens, saved.solution), as_read_key(saved.stated)};
    if (library.find(keys)) continue;
    library.save({}, saved, keys, picture);
    ++added;
  }
  return added;
}

}  // namespace

void Importer::start(std::vector<std::string> paths) {
  if (progress_) return notices_.show("An import is under way; wait for it, or stop it");
  progress_.emplace();
  is_stopped_ = false;
  clerk_.post([paths = std::move(paths)] { return pages_in(paths); },
              [this](std::vector<PicturePage> pages) {
                pages_ = std::move(pages);
                runner_ = std::make_shared<OfflineRunner>();
                progress_->page_count = static_cast<int>(pages_.size());
                read_next();
              });
}

void Importer::read_next() {
  if (is_stopped_ || progress_->pages_done == progress_->page_count) return finish();
  const PicturePage& page = pages_[progress_->pages_done];
  const bool is_one_of_several = std::ranges::count(pages_, page.file, &PicturePage::file) > 1;
  clerk_.post(
      [page, is_one_of_several, runner = runner_] { return read_page(page, is_one_of_several, *runner); },
      [this](const ImportedPage& imported) {
        progress_->unread += imported.unread;
        progress_->bad_pages += static_cast<int>(imported.is_bad);
        library_.ask([imported](Library& library) { return add_new(imported, library); },
                     [this, found = static_cast<int>(imported.puzzles.size())](std::optional<int> added) {
                       if (!added) return fail(library_.problem());
                       progress_->added += *added;
                       progress_->known += found - *added;
                       ++progress_->pages_done;
                       read_next();
                     });
      });
}

void Importer::fail(const std::string& cause) {
  notices_.show("The import has stopped: " + cause, true);
  progress_.reset();
  ++runs_;
}

void Importer::finish() {
  const Progress done = *std::exchange(progress_, std::nullopt);
  std::string text =
      fmt::format("Pages read: {} of {}. New puzzles: {}", done.pages_done, done.page_count, done.added);
  for (const auto& [count, what] : {std::pair(done.known, "Already here"),
                                    {done.unread, "Grids that could not be read"},
                                    {done.bad_pages, "Pages that could not be opened"}}) {
    if (count > 0) text += fmt::format(". {}: {}", what, count);
  }
  notices_.show(text, done.bad_pages > 0);
  runner_.reset();
  ++runs_;
}

}  // namespace lens::ui
