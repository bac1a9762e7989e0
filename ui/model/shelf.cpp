#include "ui/model/shelf.hpp"

#include "overlay/shown_puzzle.hpp"

namespace lens::ui {
namespace {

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

// The same for every step that undo and redo lead to.
History history_with_written_work(const SavedPuzzle& saved, const Corrections& present) {
  History history = saved.history;
  for (History::Steps* steps : {&history.past, &history.undone}) {
    for (auto& step : *steps)
      step = std::make_shared<const Corrections>(merged(saved.corrections, present, *step));
  }
  return history;
}

}  // namespace

Shelf::Link& Shelf::link_of(int page_id) {
  const auto link = std::ranges::find(links_, page_id, &Link::page_id);
  return link != links_.end() ? *link : links_.emplace_back(Link{.page_id = page_id});
}

const Shelf::Link* Shelf::find(int page_id) const {
  const auto link = std::ranges::find(links_, page_id, &Link::page_id);
  return link != links_.end() ? &*link : nullptr;
}

void Shelf::follow(const std::shared_ptr<const KeptPage>& page, const std::string& source,
                   double played_seconds) {
  const int page_id = page->grid.page_id;
  const Document* document = documents_.find(page_id);
  if (document == nullptr) return;
  const auto is_idle = [&](const Link& link) {
    return link.page_id != page_id && !link.is_unsaved && !link.is_waiting;
  };
  links_.remove_if([&](const Link& link) {
    return is_idle(link) && (link.page_id == 0 || (link.known.id == 0 && link.seconds == 0));
  });
  for (Link& other : links_) {
    if (is_idle(other)) other.page.reset();  // it holds a whole frame
  }
  Link* link = &link_of(page_id);
  link->seconds += played_seconds;
  if (!is_enabled_ || page->frame.is_demo) return;
  if (link->page == page && link->latest.corrections == document->corrections() &&
      link->latest.seconds == static_cast<int>(link->seconds))
    return;

  const PageReading& reading = *page->grid.reading;
  const bool is_current = !is_behind(*link, reading, *document);
  if (is_current && has_become_another(*link, reading, *document)) {
    link->page_id = 0;
    link = &link_of(page_id);
  }
  link->page = page;
  const SavedPuzzle before = link->latest;
  if (is_current) take_reading(*link, *page);
  if (link->latest.source.empty()) link->latest.source = source;
  link->latest.corrections = document->corrections();
  link->latest.history = document->history();
  link->latest.seconds = static_cast<int>(link->seconds);
  link->is_deleted &= link->latest.corrections == before.corrections;
  const bool is_kept = link->known.id != 0;
  link->is_unsaved |= !link->is_deleted && (is_kept || is_worth_keeping(reading, document->corrections())) &&
                      (!is_kept || link->latest != before || page->sharpness > link->pictured_sharpness);
}

// The verdict may be older than the corrections, or a poor view may have taken back the answer.
bool Shelf::is_behind(const Link& link, const PageReading& reading, const Document& document) {
  if (link.latest.puzzle.givens.empty()) return false;
  return !reading.corrections.has_same_clues(document.corrections()) ||
         reading.verdict.status == Status::kReading ||
         (!link.keys.solved.empty() && !reading.solved() && !reading.stated &&
          reading.layout() == link.latest.puzzle.layout && reading.corrections.has_same_clues({}));
}

// Edits, or a better view, may make it another puzzle, which must not replace this one's entry. A board that
// is being typed in passes through many.
bool Shelf::has_become_another(const Link& link, const PageReading& reading, const Document& document) {
  const Corrections& edits = document.corrections();
  const bool is_draft = link.is_new && reading.stated && link.keys.as_read.empty() && edits.entries.empty() &&
                        edits.jottings.empty();
  return !link.keys.solved.empty() && reading.verdict.solution != link.latest.solution && !is_draft;
}

void Shelf::take_reading(Link& link, const KeptPage& page) {
  const PageReading& reading = *page.grid.reading;
  SavedPuzzle& latest = link.latest;
  latest.puzzle = puzzle_to_show(reading);
  const Heading heading = latest.stated.heading;
  latest.stated = reading.stated ? *reading.stated : stated_from(reading);
  if (!reading.stated) latest.stated.heading = heading;
  if (latest.solution != reading.verdict.solution) latest.rating.reset();
  latest.solution = reading.verdict.solution;
  if (const std::optional<Difficulty>& difficulty = page.grid.coaching.difficulty;
      difficulty && difficulty->is_exact)
    latest.rating = difficulty->rating;
  link.keys.solved = solved_key(reading.givens(), reading.verdict.solution);
  if (reading.stated || reading.corrections.has_same_clues({}))
    link.keys.as_read = as_read_key(latest.stated);
}

void Shelf::save_changes() {
  library_.collect();
  if (!is_enabled_ || now_seconds() < next_try_) return;
  for (Link& link : links_) {
    // Until a text has been judged, it is not known whether the library has it.
    if (link.is_waiting || link.latest.puzzle.givens.empty() ||
        (link.page && link.page->grid.status() == Status::kReading && link.latest.corrections.empty()))
      continue;
    if (std::exchange(link.repairs, library_.repairs()) != library_.repairs() && link.known.id != 0 &&
        !link.is_deleted) {
      link.pictured_sharpness = 0;
      link.is_unsaved = true;
    }
    if (link.page && expected_.second && link.page->grid.reading->stated == expected_.second) {
      look_up(link, std::exchange(expected_, {}).first);
    } else if (link.is_new && link.keys != link.looked_up) {
      look_up(link, 0);
    } else if (link.is_unsaved) {
      save(link);
    }
  }
}

bool Shelf::stop_waiting(Link& link, bool has_result) {
  constexpr double kRetrySeconds = 1;
  link.is_waiting = false;
  if (!has_result) next_try_ = now_seconds() + kRetrySeconds;
  return has_result;
}

// By its keys, unless an entry is `expected`.
void Shelf::look_up(Link& link, PuzzleId expected) {
  link.is_waiting = true;
  const bool is_text = link.page && link.page->grid.reading->stated;
  library_.ask(
      [expected, is_text, keys = link.keys, own = link.known.id](Library& library) -> Found {
        const PuzzleId id = expected != 0 ? expected : library.find(keys).value_or(0);
        if (id == own) return {};
        try {
          const std::optional<LibraryEntry> entry = library.load(id);
          return {entry, entry && is_text ? photo_in(library.picture(id), entry->saved.picture_margin)
                                          : PagePhoto()};
        } catch (const DamagedRecord&) {
          return {.is_damaged = true};
        }
      },
      [this, &link, keys = link.keys](const std::optional<Found>& found) {
        if (!stop_waiting(link, found.has_value())) return;
        link.looked_up = keys;
        if (found->is_damaged)
          notices_.show(
              "The library's record of this puzzle is damaged. It is left there, and a new one is started",
              true);
        if (found->entry) resume(link, *found);
      });
}

void Shelf::resume(Link& link, const Found& found) {
  const SavedPuzzle& saved = found.entry->saved;
  if (documents_.find(link.page_id) == nullptr && link.page_id != 0) {
    // It has left the board untouched, and is looked up again if it comes back.
    link = {};
    return;
  }
  const bool is_text = link.page && link.page->grid.reading->stated;
  link.latest.corrections = merged({}, saved.corrections, link.latest.corrections);
  documents_.edit(link.page_id, [&](Document& document) {
    const bool is_clean_copy = std::ranges::max(document.written().entries) == 0;
    const Corrections theirs =
        is_text || is_clean_copy ? with_written_work(saved, document.written()) : saved.corrections;
    const Board written_then = played(saved.stated.play, {}, Board(saved.puzzle.givens.size())).entries;
    const Corrections typed = document.corrections();
    document.resume(theirs,
                    theirs == saved.corrections ? saved.history : history_with_written_work(saved, theirs),
                    written_then);
    if (Corrections both = merged({}, document.corrections(), typed); both != document.corrections())
      document.set_corrections(std::move(both));
    link.latest.corrections = document.corrections();
    link.latest.history = document.history();
  });
  link.superseded = link.known.id;
  link.known = {found.entry->id, found.entry->first_seen, saved.corrections};
  link.is_new = false;
  link.is_unsaved = true;
  link.seconds += saved.seconds;
  for (const auto count : kKindsOfHelp) link.latest.help.*count += saved.help.*count;
  link.photo = found.photo;
  link.latest.source = saved.source;
  if (link.latest.stated.heading == Heading{} && !is_text)
    link.latest.stated.heading = {saved.stated.heading.title, saved.stated.heading.author};
  if (!link.latest.corrections.has_same_clues({}) || link.latest.solution == saved.solution) {
    link.latest.puzzle = saved.puzzle;
    link.latest.solution = saved.solution;
    link.latest.rating = saved.rating;
    link.keys.solved = solved_key(saved.puzzle.givens, saved.solution);
  }
  if (!link.latest.corrections.empty()) notices_.show("Your work on this puzzle is back");
}

void Shelf::save(Link& link) {
  const bool is_sharper = link.page && link.page->sharpness > link.pictured_sharpness;
  const std::shared_ptr<const KeptPage> pictured = is_sharper ? link.page : nullptr;
  if (pictured) link.latest.picture_margin = margin_for(*pictured->grid.reading);
  link.is_waiting = true;
  link.is_unsaved = false;
  library_.ask(
      [pictured, known = link.known, saved = link.latest, keys = link.keys,
       superseded = link.superseded](Library& library) {
        LibraryEntry entry = library.save(known, saved, keys, pictured ? photo_jpeg(*pictured) : "");
        if (superseded != 0) library.remove(superseded);
        return entry;
      },
      [this, &link, pictured, sent = link.latest.corrections](const std::optional<LibraryEntry>& entry) {
        link.is_unsaved |= !entry;
        if (!stop_waiting(link, entry.has_value())) return;
        if (pictured) link.pictured_sharpness = pictured->sharpness;
        take_saved(link, sent, *entry);
      });
}

void Shelf::take_saved(Link& link, const Corrections& sent, const LibraryEntry& entry) {
  const Corrections& stored = entry.saved.corrections;
  link.known = {entry.id, entry.first_seen, stored};
  link.superseded = 0;
  if (stored == sent) return;
  link.latest.corrections = merged(sent, stored, link.latest.corrections);
  documents_.edit(link.page_id, [&](Document& document) { document.take_over(sent, stored); });
  notices_.show("Another window has changed this puzzle too. The work of both is kept");
}

std::vector<StatedPuzzle> Shelf::finish() {
  library_.finish();
  next_try_ = 0;
  for (save_changes(); std::ranges::any_of(links_, &Link::is_waiting); save_changes()) library_.finish();
  std::vector<StatedPuzzle> unsaved;
  for (const Link& link : links_) {
    if (is_enabled_ && link.is_unsaved && link.latest.corrections != link.known.corrections)
      unsaved.push_back(link.latest.as_played());
  }
  return unsaved;
}

void Shelf::remove(PuzzleId id) {
  for (Link& link : links_) {
    if (link.known.id != id) continue;
    link.pictured_sharpness = 0;
    link.is_unsaved = false;
    link.is_deleted = true;
  }
  library_.ask(
      [id](Library& library) {
        library.remove(id);
        return true;
      },
      [](std::optional<bool> /*is_removed*/) {});
}

void Shelf::count_help(int page_id, int HelpUsed::*kind) {
  Link& link = link_of(page_id);
  ++(link.latest.help.*kind);
  link.is_unsaved |= link.known.id != 0 && !link.is_deleted;
}

HelpUsed Shelf::help_on(int page_id) const {
  return find(page_id) != nullptr ? find(page_id)->latest.help : HelpUsed();
}

int Shelf::seconds_on(int page_id) const {
  return find(page_id) != nullptr ? static_cast<int>(find(page_id)->seconds) : 0;
}

PagePhoto Shelf::photo_saved_with(int page_id) const {
  return find(page_id) != nullptr ? find(page_id)->photo : PagePhoto();
}

}  // namespace lens::ui
