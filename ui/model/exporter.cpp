#include "ui/model/exporter.hpp"

#include <fmt/format.h>

#include <iostream>

#include "formats/grid_json.hpp"
#include "formats/puzzle_text.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/user_folders.hpp"
#include "runtime/sheet_file.hpp"

namespace lens::ui {

void Exporter::update(const CaptureState& capture, const LiveView* view) {
  if (recorder_ && view != nullptr) report_on_recording(capture, view->snapshot.frame.grey.size());
  if (recorder_ && !recorder_->error().empty()) {
    std::cerr << "The recording has stopped: " << recorder_->error() << '\n';
    stop_recording();
  }
  if (browser_.take_failure())
    throw std::runtime_error("The browser or the file manager could not be opened");
}

void Exporter::report_on_recording(const CaptureState& capture, cv::Size picture) {
  if (recorded_size_.empty()) recorded_size_ = shown_size_ = picture;
  if (std::exchange(shown_size_, picture) != picture && picture != recorded_size_) {
    announce(fmt::format("The picture is now {}x{}, and is fitted into the recording's {}x{}", picture.width,
                         picture.height, recorded_size_.width, recorded_size_.height));
  }
  if (!std::exchange(source_has_failed_, !capture.error.empty()) && source_has_failed_)
    announce("The source has stopped. The recording goes on with its last picture until it is back");
}

// Also on standard error, where it can still be read after the window has closed.
void Exporter::announce(const std::string& news) {
  std::cerr << news << '\n';
  notices_.show(news);
}

void Exporter::save_snapshot(const LiveView* view) {
  if (view == nullptr) throw std::runtime_error("There is no picture to save yet");
  save("Snapshot", [frame = view->snapshot.frame.colour, list = view->list] {
    std::filesystem::path file = new_snapshot_path();
    write_file(file, encode_picture(CpuPainter().paint(frame, list), file));
    return file;
  });
}

void Exporter::save(std::string what, std::function<std::filesystem::path()> write) {
  clerk_.post(std::move(write),
              [this, what = std::move(what)](const std::filesystem::path& file) { tell_saved(what, file); });
}

void Exporter::start_recording(const std::filesystem::path& file) {
  recorder_ = std::make_shared<Recorder>(file);
  recorder_->start();
  recorded_size_ = {};
  runner_.set_recorder(recorder_);
}

void Exporter::stop_recording() {
  runner_.set_recorder(nullptr);
  clerk_.post(
      [recorder = std::exchange(recorder_, nullptr)] {
        recorder->finish();
        return recorder;
      },
      [this](const std::shared_ptr<Recorder>& recorder) { take_recording(*recorder); });
}

void Exporter::take_recording(const Recorder& recorder) {
  counters_.recorded(recorder.written());
  if (!recorder.error().empty()) {
    failed_.insert(recorder.file());
    throw std::runtime_error(recorder.error());
  }
  if (recorder.written() == 0) return notices_.show("Nothing was recorded, as there was no picture");
  std::cerr << "Recording saved as " << recorder.file().string() << '\n';
  tell_saved("Recording", recorder.file());
}

std::string Exporter::text_of(const StatedPuzzle& puzzle) {
  if (puzzle.play == Play{})
    return puzzle.has_more_than_rules() ? sudokupad_link(puzzle) + '\n' : write_puzzle(puzzle.puzzle);
  return stated_json(puzzle).dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void Exporter::save_text(const std::vector<StatedPuzzle>& puzzles) {
  if (puzzles.empty()) throw std::runtime_error("There is no puzzle to save");
  save(puzzles.size() == 1 ? "Puzzle" : "Puzzles", [puzzles] {
    std::string text;
    for (const StatedPuzzle& puzzle : puzzles) {
      if (!text.empty() && !text.starts_with('{')) text += '\n';
      text += text_of(puzzle);
    }
    std::filesystem::path file = new_document_path(text.starts_with('{') ? ".json" : ".txt");
    write_file(file, text);
    return file;
  });
}

void Exporter::save_sheet(const std::vector<SheetPuzzle>& puzzles) {
  save("Sheet", [puzzles] {
    std::filesystem::path file = new_document_path(".pdf");
    write_sheet(file, puzzles);
    return file;
  });
}

void Exporter::tell_saved(std::string_view what, const std::filesystem::path& file) {
  last_saved_ = std::filesystem::absolute(file);
  notices_.show_saved(fmt::format("{} saved as {}", what, file.string()));
}

void Exporter::open_folder() {
  if (last_saved_.empty()) throw std::runtime_error("No file has been saved yet");
  browser_.open(last_saved_.parent_path().string());
}

void Exporter::open_link(StatedPuzzle puzzle, std::size_t site) {
  clerk_.post([puzzle = std::move(puzzle), site] { return puzzle_links(puzzle).at(site); },
              [this](const PuzzleLink& link) {
                browser_.open(link.url);
                notices_.show(fmt::format("Opening {} in your browser", link.site));
              });
}

}  // namespace lens::ui
