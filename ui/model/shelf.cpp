#include "ui/model/shelf.hpp"

#include "media/picture_file.hpp"
#include "overlay/shown_puzzle.hpp"
#include "pipeline/entries.hpp"

namespace lens::ui {
namespace {

constexpr int kPhotoPx = 640;  // at most, along a side

bool is_worth_keeping(const PageReading& reading, const Corrections& corrections) {
  const bool has_clues =
      reading.stated && (reading.stated->puzzle.givens != Board(reading.givens().size()) ||
                         !reading.layout().rules.empty() || !reading.stated->drawing.empty());
  return reading.solved() || reading.verdict.guess || has_clues || !corrections.empty();
}

// Text or a clean copy shows nothing of what was written on the first page, so that counts as typed.
Corrections with_written_work(const SavedPuzzle& saved, const Play& written_now) {
  Corrections corrections = saved.corrections;
  const Play all = saved.play();
  for (Cell cell = 0; cell < std::ssize(all.entries); ++cell) {
    if (all.entries[cell] != 0 && all.entries[cell] != written_now.entries[cell])
      corrections.entries[cell] = all.entries[cell];
    if ((all.notes_in(cell) & ~written_now.notes_in(cell)) == 0) continue;
    corrections.jottings[cell].centre = all.centre_notes[cell];
    corrections.jottings[cell].corner = all.corner_notes[cell];
  }
  return corrections;
}

}  // namespace

void Shelf::follow(const std::shared_ptr<const KeptPage>& page, const std::string& source,
                   double played_seconds) {
  const int page_id = page->grid.page_id;
  const Document* document = documents_.find(page_id);
  if (document == nullptr) return;
  std::erase_if(links_, [&](const auto& entry) {
    return entry.first != page_id && !entry.second.is_unsaved && entry.second.id == 0 &&
           entry.second.seconds == 0;
  });
  for (auto& [id, other] : links_) {
    if (id != page_id && !other.is_unsaved) other.page.reset();  // it holds a whole frame
  }
  Link& link = links_[page_id];
  link.seconds += played_seconds;
  if (!is_enabled_ || page->frame.is_demo) return;
  if (std::exchange(link.page, page) == page && link.latest.corrections == document->corrections() &&
      link.latest.seconds == static_cast<int>(link.seconds))
    return;

  const SavedPuzzle before = link.latest;
  take_reading(link, *page, *document);
  if (link.latest.source.empty()) link.latest.source = source;
  link.latest.corrections = document->corrections();
  link.latest.seconds = static_cast<int>(link.seconds);
  link.is_deleted &= link.latest.corrections == before.corrections;
  link.is_unsaved |= !link.is_deleted &&
                     (link.id != 0 || is_worth_keeping(*page->grid.reading, document->corrections())) &&
                     (link.id == 0 || link.latest != before || page->sharpness > link.pictured_sharpness);
}

void Shelf::take_reading(Link& link, const KeptPage& page, const Document& document) {
  const PageReading& reading = *page.grid.reading;
  const bool was_solved = !link.keys.solved.empty();
  const bool is_first = link.latest.puzzle.givens.empty();
  // The verdict may be older than the corrections, or a poor view may have taken back the answer.
  const bool is_behind = !reading.corrections.has_same_clues(document.corrections()) ||
                         reading.verdict.status == Status::kReading;
  if (!is_first && (is_behind || (was_solved && !reading.solved() && !reading.stated &&
                                  reading.layout() == link.latest.puzzle.layout &&
                                  reading.corrections.has_same_clues({}))))
    return;

  const std::string solved = solved_key(reading.givens(), reading.verdict.solution);
  // Edits, or a better view, may make it another puzzle, which must not replace this one's entry. A board
  // that is being typed in passes through many.
  const Corrections& edits = document.corrections();
  const bool is_draft = link.is_new && reading.stated && link.keys.as_read.empty() && edits.entries.empty() &&
                        edits.jottings.empty();
  if (was_solved && reading.verdict.solution != link.latest.solution && !is_draft)
    link = {.generation = link.generation, .page = link.page};
  SavedPuzzle& latest = link.latest;
  latest.puzzle = puzzle_to_show(reading);
  latest.stated = reading.stated ? *reading.stated
                                 : StatedPuzzle{.puzzle = latest.puzzle,
                                                .heading = latest.stated.heading,
                                                .play = written_on(reading),
                                                .is_unconfirmed = !reading.solved()};
  if (latest.solution != reading.verdict.solution) latest.rating.reset();
  latest.solution = reading.verdict.solution;
  if (const std::optional<Difficulty>& difficulty = page.grid.coaching.difficulty;
      difficulty && difficulty->is_exact)
    latest.rating = difficulty->rating;
  link.keys.solved = solved;
  if (reading.stated || reading.corrections.has_same_clues({}))
    link.keys.as_read = as_read_key(latest.stated);
}

void Shelf::save_changes() {
  constexpr double kRetrySeconds = 1;
  if (!is_enabled_ || now_seconds() < next_try_) return;
  for (auto& [id, each] : links_) {
    Link& link = each;
    const int page_id = id;
    if (std::exchange(link.generation, library_.generation()) != library_.generation() && link.id != 0) {
      link.id = 0;
      link.pictured_sharpness = 0;
      link.is_unsaved = true;
    }
    // Until a text has been judged, it is not known whether the library has it.
    if (link.latest.puzzle.givens.empty() ||
        (link.page && link.page->grid.status() == Status::kReading && link.latest.corrections.empty()))
      continue;
    const bool is_expected =
        link.page && expected_.second && link.page->grid.reading->stated == expected_.second;
    if (link.keys == link.looked_up && !link.is_unsaved && !is_expected) continue;
    const bool is_done = library_.use([&](Library& library) {
      if (is_expected) {
        if (const std::optional<LibraryEntry> entry = library.load(std::exchange(expected_, {}).first))
          resume(link, page_id, *entry, library);
      }
      if (link.keys != link.looked_up) look_up(link, page_id, library);
      if (link.is_unsaved) save(link, page_id, library);
    });
    if (!is_done) next_try_ = now_seconds() + kRetrySeconds;
    if (!is_done) return;
  }
}

void Shelf::look_up(Link& link, int page_id, Library& library) {
  const PuzzleId id = link.is_new ? library.find(link.keys).value_or(0) : 0;
  const PuzzleKeys keys = link.keys;
  try {
    if (const std::optional<LibraryEntry> entry = id != link.id ? library.load(id) : std::nullopt)
      resume(link, page_id, *entry, library);
  } catch (const DamagedRecord&) {
    notices_.show(
        "The library's record of this puzzle is damaged. It is left there, and a new one is started", true);
  }
  link.looked_up = keys;
}

void Shelf::resume(Link& link, int page_id, const LibraryEntry& entry, Library& library) {
  const SavedPuzzle& saved = entry.saved;
  if (link.id != 0) library.remove(link.id);  // its work goes into the older entry
  const bool is_text = link.page && link.page->grid.reading->stated;
  documents_.edit(page_id, [&](Document& document) {
    const bool is_clean_copy = std::ranges::max(document.written().entries) == 0;
    const Corrections theirs =
        is_text || is_clean_copy ? with_written_work(saved, document.written()) : saved.corrections;
    document.take_over(merged({}, theirs, document.corrections()),
                       played(saved.stated.play, {}, Board(saved.puzzle.givens.size())).entries);
    link.latest.corrections = document.corrections();
  });
  link.id = entry.id;
  link.is_new = false;
  link.is_unsaved = true;
  link.stored = saved.corrections;
  link.seconds += saved.seconds;
  link.latest.source = saved.source;
  if (link.latest.stated.heading == Heading{} && !is_text)
    link.latest.stated.heading = {saved.stated.heading.title, saved.stated.heading.author};
  if (!link.latest.corrections.has_same_clues({}) || link.latest.solution == saved.solution) {
    link.latest.puzzle = saved.puzzle;
    link.latest.solution = saved.solution;
    link.latest.rating = saved.rating;
    link.keys.solved = solved_key(saved.puzzle.givens, saved.solution);
  }
  if (const std::string jpeg = is_text ? library.picture(entry.id) : ""; !jpeg.empty())
    notices_.attempt([&] { link.photo = decode_picture(jpeg).colour; });
  if (!link.latest.corrections.empty()) notices_.show("Your work on this puzzle is back");
}

void Shelf::save(Link& link, int page_id, Library& library) {
  std::string jpeg;
  const float sharpness = link.page ? link.page->sharpness : 0;
  if (sharpness > link.pictured_sharpness) {
    const int side = link.page->grid.lines.mesh.size();
    jpeg =
        encode_picture(photo_of(*link.page, {0, 0, side, side}, std::min(56, kPhotoPx / side)), "photo.jpg");
  }
  const LibraryEntry entry = library.save(link.id, link.stored, link.latest, link.keys, jpeg);
  link.id = entry.id;
  link.is_unsaved = false;
  link.pictured_sharpness = std::max(link.pictured_sharpness, sharpness);
  link.stored = entry.saved.corrections;
  if (link.stored == link.latest.corrections) return;
  documents_.edit(page_id, [&](Document& document) {
    document.take_over(merged(link.latest.corrections, link.stored, document.corrections()),
                       document.written().entries);
  });
  link.latest.corrections = link.stored;
  notices_.show("Another window has changed this puzzle too. The work of both is kept");
}

std::vector<StatedPuzzle> Shelf::finish() {
  next_try_ = 0;
  save_changes();
  std::vector<StatedPuzzle> unsaved;
  for (const auto& [page_id, link] : links_) {
    if (is_enabled_ && link.is_unsaved && link.latest.corrections != link.stored)
      unsaved.push_back(link.latest.as_played());
  }
  return unsaved;
}

void Shelf::remove(PuzzleId id) {
  if (!library_.use([&](Library& library) { library.remove(id); })) return;
  for (auto& [page_id, link] : links_) {
    if (link.id != id) continue;
    link.id = 0;
    link.pictured_sharpness = 0;
    link.is_unsaved = false;
    link.is_deleted = true;
  }
}

int Shelf::seconds_on(int page_id) const {
  return links_.contains(page_id) ? static_cast<int>(links_.at(page_id).seconds) : 0;
}

cv::Mat Shelf::photo_saved_with(int page_id) const {
  return links_.contains(page_id) ? links_.at(page_id).photo : cv::Mat();
}

}  // namespace lens::ui
