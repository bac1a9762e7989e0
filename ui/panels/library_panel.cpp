#include "ui/panels/library_panel.hpp"

#include <fmt/format.h>

#include "overlay/board_picture.hpp"
#include "runtime/sheet_file.hpp"
#include "ui/panels/widgets.hpp"
#include "vision/imgproc.hpp"

namespace lens::ui {
namespace {

constexpr float kThumbnailDp = 76;

// Its photo if it has one, and else its drawing. Empty if it is damaged or gone.
cv::Mat thumbnail_of(Library& library, PuzzleId id, int side_px) try {
  constexpr int kDrawnCellPx = 24;
  const std::optional<LibraryEntry> entry = library.load(id);
  if (!entry) return {};
  const Puzzle& puzzle = entry->saved.puzzle;
  cv::Mat picture;
  if (const PagePhoto photo = photo_in(library.picture(id), entry->saved.picture_margin);
      !photo.pixels.empty()) {
    picture = photo.grid(puzzle.layout.shape.extent());
  } else {
    CpuPainter painter;
    const SheetPuzzle shown = for_sheet(*entry, false, false);
    const int margin_px = 3 + cvRound(kDrawnCellPx * margin_needed(shown.marks, puzzle.layout.shape));
    picture = puzzle_picture(puzzle, shown.marks, shown.fogged, kDrawnCellPx, margin_px, painter).pixels;
  }
  cv::resize(picture, picture, {side_px, side_px}, 0, 0, cv::INTER_AREA);
  return picture;
} catch (const DamagedRecord&) {
  return {};
}

}  // namespace

void LibraryPanel::list(Session& session) {
  if (std::error_code ignored; !std::filesystem::exists(library_path(), ignored)) {
    listing_->rows.emplace();
    return;
  }
  session.library().ask(rows_in, [listing = listing_](std::optional<std::vector<LibraryRow>> rows) {
    listing->rows = std::move(rows).value_or(std::vector<LibraryRow>());
    listing->shown_for.reset();
  });
}

void LibraryPanel::close() {
  if (!listing_) return;
  listing_.reset();
  thumbnails_.clear();
  ticked_.clear();
  confirms_deletion_ = false;
}

void LibraryPanel::draw(Session& session, const Fonts& fonts, const cv::Rect2f& area) {
  constexpr std::size_t kMostCachedThumbnails = 200;
  const int changes = session.library().repairs() + session.importer().runs();
  if (std::exchange(changes_, changes) != changes || !listing_) {
    if (!listing_) listing_ = std::make_shared<Listing>();
    list(session);
  }
  const std::vector<LibraryRow> none;
  const std::vector<LibraryRow>& all = listing_->rows ? *listing_->rows : none;
  const float bar_height = LibraryBar::height(area.width);
  bar_.draw(session, all, {area.x, area.y, area.width, bar_height});
  if (std::exchange(listing_->shown_for, bar_.query()) != bar_.query())
    listing_->shown = rows_for(bar_.query(), all);
  // Once the first row is there, so that the keyboard starts on it.
  if (listing_->rows && !std::exchange(listing_->has_focus, true)) focus_window("library");
  if (thumbnails_.size() > kMostCachedThumbnails) thumbnails_.clear();
  begin_fixed_window("library", {area.x, area.y + bar_height, area.width, area.height - bar_height});
  const float footer = 2 * ImGui::GetFrameHeightWithSpacing() - dp(6);
  begin_list("puzzles", {0, ImGui::GetContentRegionAvail().y - footer});
  if (!session.library().problem().empty()) paragraph(session.library().problem(), palette().bad);
  if (listing_->rows && listing_->shown.empty())
    paragraph(all.empty() ? "Each puzzle that you hold up or open is kept here, with your work on it."
                          : "No puzzle fits that search.",
              palette().muted);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(listing_->shown.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index)
      draw_row(session, fonts, listing_->shown[index]);
  }
  ImGui::EndChild();
  draw_actions(session);
  ImGui::End();
}

// Null until the library has replied, and for a puzzle that is damaged.
const Texture* LibraryPanel::thumbnail_for(Session& session, PuzzleId id) {
  if (const auto known = thumbnails_.find(id); known != thumbnails_.end()) return &known->second;
  const auto [fetched, is_new] = listing_->pictures.try_emplace(id);
  if (is_new) {
    const int side_px = cvRound(dp(kThumbnailDp) * ImGui::GetIO().DisplayFramebufferScale.x);
    session.library().ask([id, side_px](Library& library) { return thumbnail_of(library, id, side_px); },
                          [id, listing = listing_](const std::optional<cv::Mat>& picture) {
                            listing->pictures[id] = picture.value_or(cv::Mat());
                          });
  }
  if (!fetched->second || fetched->second->empty()) return nullptr;
  Texture& thumbnail = thumbnails_[id];
  thumbnail.upload(*fetched->second, Texture::Channels::kRgb);
  listing_->pictures.erase(fetched);
  return &thumbnail;
}

void LibraryPanel::draw_row(Session& session, const Fonts& fonts, const LibraryRow& row) {
  const PuzzleId id = row.id;
  const bool can_open = !row.date.empty();
  const float side = std::round(dp(kThumbnailDp));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - dp(16);
  ImGui::PushID(static_cast<int>(id));
  if (ImGui::Selectable("##open", false, 0, {width, side}) && can_open) session.reopen(id);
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
  name_last_widget(fmt::format("Tick {}", id));
  ImGui::EndGroup();
  ImGui::PopID();

  ImDrawList* target = ImGui::GetWindowDrawList();
  if (const Texture* thumbnail = thumbnail_for(session, id))
    target->AddImage(thumbnail->imgui_id(), corner, {corner.x + side, corner.y + side});
  const float left = corner.x + side + dp(14);
  target->PushClipRect(corner, {corner.x + width, corner.y + side}, true);
  target->AddText(
      fonts.strong, dp(19), {left, corner.y + dp(5)}, palette().text,
      as_label(row.author.empty() ? row.title : fmt::format("{}, by {}", row.title, row.author), 160)
          .c_str());
  target->AddText({left, corner.y + dp(30)}, palette().soft_text, row.kind.c_str());
  if (can_open)
    target->AddText({left, corner.y + dp(52)}, row.is_finished ? palette().good : palette().muted,
                    fmt::format("{},  {}", row.date, row.progress).c_str());
  target->PopClipRect();
}

void LibraryPanel::draw_rename(Session& session) {
  ImGui::BeginDisabled(ticked_.size() != 1);
  if (pad_button("Rename", "The ticked puzzle", {})) {
    new_name_ = {};
    ImGui::OpenPopup("rename");
  }
  ImGui::EndDisabled();
  if (!begin_menu("rename", dp(360))) return;
  ImGui::SetNextItemWidth(-1);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  if (ImGui::InputTextWithHint("##name", "Its new name, and then Enter", new_name_.data(), new_name_.size(),
                               ImGuiInputTextFlags_EnterReturnsTrue) &&
      ticked_.size() == 1) {
    session.library().ask(
        [id = *ticked_.begin(), name = std::string(new_name_.data())](Library& library) {
          library.rename(id, name);
          return true;
        },
        [](std::optional<bool> /*is_renamed*/) {});
    list(session);
    ImGui::CloseCurrentPopup();
  }
  name_last_widget("new name");
  ImGui::EndPopup();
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
  if (pad_button("Print###Print to PDF",
                 "The ticked puzzles as a PDF; with their solutions only in Solution mode", {})) {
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
  draw_rename(session);
  ImGui::SameLine();
  if (pad_button("Close", "Or press Esc", {})) session.perform(Action::kLibrary);
  check_box("With my digits", settings.export_digits);
  ImGui::SameLine(0, dp(24));
  check_box("Keep new puzzles and work", settings.library);
}

}  // namespace lens::ui
