#include "ui/model/exporter.hpp"

#include <fmt/format.h>

#include <iostream>

#include "formats/puzzle_text.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/user_folders.hpp"

namespace lens::ui {

void Exporter::update(const CaptureState& capture, const LiveView* view) {
  if (recorder_ && view != nullptr) report_on_recording(capture, view->snapshot.frame.grey.size());
  if (recorder_ && !recorder_->error().empty()) {
    std::cerr << "The recording has stopped: " << recorder_->error() << '\n';
    stop_recording();
  }
  if (browser_.take_failure()) throw std::runtime_error("The browser could not be opened");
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
  const std::filesystem::path file = new_snapshot_path();
  write_file(file, encode_picture(CpuPainter().paint(view->snapshot.frame.colour, view->list), file));
  notices_.show("Snapshot saved as " + file.string());
}

void Exporter::start_recording(const std::filesystem::path& file) {
  recorder_ = std::make_shared<Recorder>(file);
  recorder_->start();
  recorded_size_ = {};
  runner_.set_recorder(recorder_);
}

void Exporter::stop_recording() {
  runner_.set_recorder(nullptr);
  const std::shared_ptr<Recorder> recorder = std::exchange(recorder_, nullptr);
  recorder->finish();
  counters_.recorded(recorder->written());
  if (!recorder->error().empty()) {
    failed_.insert(recorder->file());
    throw std::runtime_error(recorder->error());
  }
  if (recorder->written() == 0) return notices_.show("Nothing was recorded, as there was no picture");
  announce("Recording saved as " + recorder->file().string());
}

std::string Exporter::text_of(const KeptPage* page) {
  if (page == nullptr) throw std::runtime_error("There is no puzzle yet; hold one up first");
  return write_puzzle(page->grid.reading->verdict.puzzle);
}

void Exporter::save_text(const KeptPage* page) {
  const std::string text = text_of(page);
  const std::filesystem::path file = new_puzzle_path();
  write_file(file, text);
  notices_.show("Puzzle saved as " + file.string());
}

std::vector<PuzzleLink> Exporter::links_of(const PageReading& reading) {
  Heading heading = reading.stated ? reading.stated->heading : Heading{};
  // The setter's words speak of the setter's colours, and of the rules as they were.
  if (reading.stated && (!reading.stated->names_rules || reading.layout() != reading.stated->puzzle.layout))
    heading.rules_text.clear();
  return puzzle_links(reading.verdict.puzzle, heading);
}

void Exporter::open_link(const PuzzleLink& link) {
  browser_.open(link.url);
  notices_.show(fmt::format("Opening {} in your browser", link.site));
}

}  // namespace lens::ui
