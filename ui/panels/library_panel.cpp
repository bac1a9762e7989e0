#include "ui/panels/library_panel.hpp"

#include <fmt/format.h>

#include "media/picture_file.hpp"
#include "overlay/board_picture.hpp"
#include "runtime/sheet_file.hpp"
#include "ui/panels/widgets.hpp"
#include "vision/imgproc.hpp"

namespace lens::ui {
namespace {

constexpr float kThumbnailDp = 76;

// Its photo if it has one, and else its drawing.
cv::Mat thumbnail_of(const LibraryEntry& entry, const std::string& jpeg, int side_px, CpuPainter& painter) {
  constexpr int kDrawnCellPx = 24;
  cv::Mat picture;
  try {
    picture = decode_picture(jpeg).colour;
  } catch (const std::runtime_error&) {
    const Marks marks = for_sheet(entry, false, false).marks;
    picture = puzzle_picture(
                  entry.saved.puzzle, marks, kDrawnCellPx,
                  3 + cvRound(kDrawnCellPx * margin_needed(marks, entry.saved.puzzle.layout.shape)), painter)
                  .pixels;
  }
  cv::resize(picture, picture, {side_px, side_px}, 0, 0, cv::INTER_AREA);
  return picture;
}

}  // namespace

void LibraryPanel::close() {
  ids_.reset();
  rows_.clear();
  ticked_.clear();
  confirms_deletion_ = false;
}

void LibraryPanel::draw(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  constexpr std::size_t kMostCachedRows = 200;
  if (!ids_) {
    ids_.emplace();
    std::error_code ignored;
    if (std::filesystem::exists(library_path(), ignored))
      session.library().use([&](Library& library) { ids_ = library.ids(); });
    focus_window("library");
  }
  if (rows_.size() > kMostCachedRows) rows_.clear();
  begin_fixed_window("library", area);
  const float footer = 2 * ImGui::GetFrameHeightWithSpacing() + dp(4);
  begin_list("puzzles", {0, ImGui::GetContentRegionAvail().y - footer});
  if (!session.library().problem().empty()) paragraph(session.library().problem(), colours::kBad);
  if (ids_->empty())
    paragraph("Each puzzle that you hold up or open is kept here, with your work on it.", colours::kMuted);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(ids_->size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
      draw_row(session, fonts, (*ids_)[index]);
  }
  ImGui::EndChild();
  draw_actions(session);
  ImGui::End();
}

LibraryPanel::Row& LibraryPanel::row_for(Session& session, PuzzleId id) {
  const auto [known, is_new] = rows_.try_emplace(id);
  Row& row = known->second;
  if (!is_new) return row;
  row.words.title = fmt::format("Puzzle {} cannot be read", id);
  session.library().use([&](Library& library) {
    try {
      row.entry = library.load(id);
    } catch (const DamagedRecord& error) {
      row.words.kind = error.what();
    }
    if (!row.entry) return;
    row.words = row_of(*row.entry);
    const int side_px = cvRound(dp(kThumbnailDp) * ImGui::GetIO().DisplayFramebufferScale.x);
    row.thumbnail.upload(thumbnail_of(*row.entry, library.picture(id), side_px, painter_),
                         Texture::Channels::kRgb);
  });
  return row;
}

void LibraryPanel::draw_row(Session& session, const Fonts& fonts, PuzzleId id) {
  const Row& row = row_for(session, id);
  const float side = std::round(dp(kThumbnailDp));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - dp(16);
  ImGui::PushID(static_cast<int>(id));
  if (ImGui::Selectable("##open", false, 0, {width, side}) && row.entry) {
    // It may have been played on in another window since it was listed.
    session.library().use([&](Library& library) { session.reopen(library.load(id).value_or(*row.entry)); });
  }
  ImGui::SameLine();
  bool is_ticked = ticked_.contains(id);
  if (ImGui::Checkbox("##ticked", &is_ticked)) {
    if (ticked_.erase(id) == 0) ticked_.insert(id);
    confirms_deletion_ = false;
  }
  ImGui::PopID();

  ImDrawList* target = ImGui::GetWindowDrawList();
  if (row.entry) target->AddImage(row.thumbnail.imgui_id(), corner, {corner.x + side, corner.y + side});
  const float left = corner.x + side + dp(14);
  target->PushClipRect(corner, {corner.x + width, corner.y + side}, true);
  target->AddText(fonts.strong, dp(19), {left, corner.y + dp(5)}, colours::kText,
                  as_label(row.words.title, 120).c_str());
  target->AddText({left, corner.y + dp(30)}, colours::kSoftText, row.words.kind.c_str());
  if (row.entry)
    target->AddText({left, corner.y + dp(52)}, colours::kMuted,
                    fmt::format("{},  {}", row.words.date, row.words.progress).c_str());
  target->PopClipRect();
}

std::vector<LibraryEntry> LibraryPanel::ticked_entries(Session& session) {
  std::vector<LibraryEntry> entries;
  const bool is_whole = session.library().use([&](Library& library) {
    for (const PuzzleId id : ticked_) {
      if (std::optional<LibraryEntry> entry = library.load(id)) entries.push_back(std::move(*entry));
    }
  });
  if (!is_whole) throw std::runtime_error(session.library().problem());
  return entries;
}

void LibraryPanel::draw_actions(Session& session) {
  Settings& settings = session.settings();
  ImGui::BeginDisabled(ticked_.empty());
  session.notices().attempt([&] {
    if (!pad_button("Print to PDF",
                    "The ticked puzzles; with their solutions unless you are in Check or Hint", {}))
      return;
    std::vector<SheetPuzzle> sheet;
    for (const LibraryEntry& entry : ticked_entries(session))
      sheet.push_back(for_sheet(entry, session.tutor().mode() == Mode::kSolution, settings.export_digits));
    session.exporter().save_sheet(sheet);
  });
  ImGui::SameLine();
  session.notices().attempt([&] {
    if (!pad_button("Save as text", "The ticked puzzles, in one file", {})) return;
    std::vector<StatedPuzzle> puzzles;
    for (const LibraryEntry& entry : ticked_entries(session))
      puzzles.push_back(settings.export_digits ? entry.saved.as_played() : StatedPuzzle{entry.saved.puzzle});
    session.exporter().save_text(puzzles);
  });
  ImGui::SameLine();
  if (pad_button(confirms_deletion_ ? fmt::format("Delete {}?###delete", ticked_.size()) : "Delete###delete",
                 "For good; press it twice", {}, confirms_deletion_) &&
      std::exchange(confirms_deletion_, true)) {
    for (const PuzzleId id : std::exchange(ticked_, {})) session.shelf().remove(id);
    session.library().use([&](Library& library) { ids_ = library.ids(); });
    confirms_deletion_ = false;
  }
  ImGui::EndDisabled();
  ImGui::SameLine();
  if (pad_button("Close", "Or press Esc", {})) session.perform(Action::kLibrary);
  ImGui::Checkbox("With my digits", &settings.export_digits);
  ImGui::SameLine(0, dp(24));
  ImGui::Checkbox("Keep new puzzles and work", &settings.library);
}

}  // namespace lens::ui
