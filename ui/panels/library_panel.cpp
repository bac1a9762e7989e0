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
cv::Mat thumbnail_of(const LibraryEntry& entry, const std::string& jpeg, int side_px) {
  constexpr int kDrawnCellPx = 24;
  cv::Mat picture;
  try {
    picture = decode_picture(jpeg).colour;
  } catch (const std::runtime_error&) {
    CpuPainter painter;
    const SheetPuzzle shown = for_sheet(entry, false, false);
    const Marks& marks = shown.marks;
    picture = puzzle_picture(
                  entry.saved.puzzle, marks, shown.fogged, kDrawnCellPx,
                  3 + cvRound(kDrawnCellPx * margin_needed(marks, entry.saved.puzzle.layout.shape)), painter)
                  .pixels;
  }
  cv::resize(picture, picture, {side_px, side_px}, 0, 0, cv::INTER_AREA);
  return picture;
}

ListedPuzzle listed_puzzle(Library& library, PuzzleId id, int side_px) {
  const std::string missing = fmt::format("Puzzle {} cannot be read", id);
  try {
    const std::optional<LibraryEntry> entry = library.load(id);
    if (!entry) return {{missing}};
    return {row_of(*entry), thumbnail_of(*entry, library.picture(id), side_px)};
  } catch (const DamagedRecord& error) {
    return {{.title = missing, .kind = error.what()}};
  }
}

}  // namespace

void LibraryPanel::list(Session& session) {
  if (std::error_code ignored; !std::filesystem::exists(library_path(), ignored)) {
    listing_->ids.emplace();
    return;
  }
  session.library().ask([](Library& library) { return library.ids(); },
                        [listing = listing_](std::optional<std::vector<PuzzleId>> ids) {
                          listing->ids = std::move(ids).value_or(std::vector<PuzzleId>());
                        });
}

void LibraryPanel::close() {
  listing_.reset();
  rows_.clear();
  ticked_.clear();
  confirms_deletion_ = false;
}

void LibraryPanel::draw(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  constexpr std::size_t kMostCachedRows = 200;
  if (!listing_) {
    listing_ = std::make_shared<Listing>();
    list(session);
  }
  if (std::exchange(repairs_, session.library().repairs()) != session.library().repairs()) list(session);
  // Once the first row is there, so that the keyboard starts on it.
  if (listing_->ids && !std::exchange(listing_->has_focus, true)) focus_window("library");
  const std::vector<PuzzleId> ids = listing_->ids.value_or(std::vector<PuzzleId>());
  if (rows_.size() > kMostCachedRows) rows_.clear();
  begin_fixed_window("library", area);
  const float footer = 2 * ImGui::GetFrameHeightWithSpacing() + dp(4);
  begin_list("puzzles", {0, ImGui::GetContentRegionAvail().y - footer});
  if (!session.library().problem().empty()) paragraph(session.library().problem(), colours::kBad);
  if (listing_->ids && ids.empty())
    paragraph("Each puzzle that you hold up or open is kept here, with your work on it.", colours::kMuted);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(ids.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
      draw_row(session, fonts, ids[index]);
  }
  ImGui::EndChild();
  draw_actions(session);
  ImGui::End();
}

// Null until the library has replied.
const LibraryPanel::Row* LibraryPanel::row_for(Session& session, PuzzleId id) {
  if (const auto known = rows_.find(id); known != rows_.end()) return &known->second;
  const auto [fetched, is_new] = listing_->fetched.try_emplace(id);
  if (is_new) {
    const int side_px = cvRound(dp(kThumbnailDp) * ImGui::GetIO().DisplayFramebufferScale.x);
    session.library().ask([id, side_px](Library& library) { return listed_puzzle(library, id, side_px); },
                          [id, listing = listing_](const std::optional<ListedPuzzle>& listed) {
                            listing->fetched[id] = listed.value_or(ListedPuzzle());
                          });
  }
  if (!fetched->second) return nullptr;
  Row& row = rows_[id];
  row.words = fetched->second->words;
  row.can_open = !fetched->second->thumbnail.empty();
  if (row.can_open) row.thumbnail.upload(fetched->second->thumbnail, Texture::Channels::kRgb);
  listing_->fetched.erase(fetched);
  return &row;
}

void LibraryPanel::draw_row(Session& session, const Fonts& fonts, PuzzleId id) {
  const Row* row = row_for(session, id);
  const float side = std::round(dp(kThumbnailDp));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - dp(16);
  ImGui::PushID(static_cast<int>(id));
  if (ImGui::Selectable("##open", false, 0, {width, side}) && (row == nullptr || row->can_open))
    session.reopen(id);
  name_last_widget(fmt::format("Puzzle {}", id));
  ImGui::SameLine();
  // At the row's top, the next box would be nearer to the Down key than the next row.
  ImGui::BeginGroup();
  ImGui::Dummy({0, (side - ImGui::GetFrameHeight()) / 2 - ImGui::GetStyle().ItemSpacing.y});
  bool is_ticked = ticked_.contains(id);
  if (ImGui::Checkbox("##ticked", &is_ticked)) {
    if (ticked_.erase(id) == 0) ticked_.insert(id);
    confirms_deletion_ = false;
  }
  ImGui::EndGroup();
  ImGui::PopID();

  if (row == nullptr) return;
  ImDrawList* target = ImGui::GetWindowDrawList();
  if (row->can_open) target->AddImage(row->thumbnail.imgui_id(), corner, {corner.x + side, corner.y + side});
  const float left = corner.x + side + dp(14);
  target->PushClipRect(corner, {corner.x + width, corner.y + side}, true);
  target->AddText(fonts.strong, dp(19), {left, corner.y + dp(5)}, colours::kText,
                  as_label(row->words.title, 120).c_str());
  target->AddText({left, corner.y + dp(30)}, colours::kSoftText, row->words.kind.c_str());
  if (row->can_open)
    target->AddText({left, corner.y + dp(52)}, colours::kMuted,
                    fmt::format("{},  {}", row->words.date, row->words.progress).c_str());
  target->PopClipRect();
}

void LibraryPanel::with_ticked_entries(Session& session,
                                       std::function<void(const std::vector<LibraryEntry>&)> then) const {
  session.library().ask(
      [ids = ticked_](Library& library) {
        std::vector<LibraryEntry> entries;
        for (const PuzzleId id : ids) {
          if (std::optional<LibraryEntry> entry = library.load(id)) entries.push_back(std::move(*entry));
        }
        return entries;
      },
      [&session, then = std::move(then)](const std::optional<std::vector<LibraryEntry>>& entries) {
        if (!entries) throw std::runtime_error(session.library().problem());
        then(*entries);
      });
}

void LibraryPanel::draw_actions(Session& session) {
  Settings& settings = session.settings();
  const bool with_digits = settings.export_digits;
  ImGui::BeginDisabled(ticked_.empty());
  if (pad_button("Print to PDF", "The ticked puzzles; with their solutions unless you are in Check or Hint",
                 {})) {
    with_ticked_entries(session, [&session, with_digits,
                                  mode = session.tutor().mode()](const std::vector<LibraryEntry>& entries) {
      std::vector<SheetPuzzle> sheet;
      sheet.reserve(entries.size());
      for (const LibraryEntry& entry : entries)
        sheet.push_back(for_sheet(entry, mode == Mode::kSolution, with_digits));
      session.exporter().save_sheet(sheet);
    });
  }
  ImGui::SameLine();
  if (pad_button("Save as text", "The ticked puzzles, in one file", {})) {
    with_ticked_entries(session, [&session, with_digits](const std::vector<LibraryEntry>& entries) {
      std::vector<StatedPuzzle> puzzles;
      puzzles.reserve(entries.size());
      for (const LibraryEntry& entry : entries)
        puzzles.push_back(with_digits ? entry.saved.as_played() : entry.saved.unplayed());
      session.exporter().save_text(puzzles);
    });
  }
  ImGui::SameLine();
  if (pad_button(confirms_deletion_ ? fmt::format("Delete {}?###delete", ticked_.size()) : "Delete###delete",
                 "For good; press it twice", {}, confirms_deletion_) &&
      std::exchange(confirms_deletion_, true)) {
    for (const PuzzleId id : std::exchange(ticked_, {})) session.shelf().remove(id);
    list(session);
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
