#include <doctest/doctest.h>

#include "media/files.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/sentence_store.hpp"
#include "support/known_grid.hpp"
#include "support/sample_puzzles.hpp"
#include "support/scratch_folder.hpp"
#include "support/strict_clerk.hpp"
#include "ui/model/confirmed_sentences.hpp"
#include "ui/model/question.hpp"
#include "ui/model/status_line.hpp"

namespace lens::test {
namespace {

PageReading guessed_as(const std::string& rules, Sentences unknown = {}) {
  PageReading reading = known_reading(Layout(), blank_puzzle(9));
  reading.verdict.status = Status::kUncertain;
  reading.verdict.guess = {puzzle_from(rules).layout, std::exchange(reading.verdict.solution, {}),
                           std::move(unknown)};
  reading.reason = "Nothing confirms it.";
  reading.seen.views = 9;
  return reading;
}

struct Confirming {
  ScratchFolder folder;
  std::filesystem::path file = folder / "sentences.json";
  Sentences shared;
  ui::Documents documents{[](int /*page_id*/, const Corrections& /*latest*/) {}};
  StrictClerk clerk;
  ui::ConfirmedSentences confirmed{file, clerk, [this](const Sentences& all) { shared = all; }};

  void edit(const std::function<void(Document&)>& change) {
    documents.edit(1, change);
    confirmed.follow(documents);
    clerk.finish();
  }
  void accept(const Sentences& sentences) {
    const PageReading reading = guessed_as("variant: antiknight", sentences);
    documents.follow(view_of(reading));
    confirmed.note(1, *reading.verdict.guess);
    edit([](Document& document) { document.set_layout(document.layout()); });
  }
};

}  // namespace

TEST_CASE("the question about a guess names all of its rules") {
  PageReading reading = guessed_as("variant: antiknight");
  CHECK(ui::question_about(reading)->text == "Is this an Anti-Knight puzzle?");
  CHECK(ui::question_about(reading)->detail == "Nothing confirms it.");
  reading = guessed_as("variant: diagonal");
  reading.verdict.puzzle.layout = reading.verdict.guess->layout;
  CHECK(ui::question_about(reading)->text == "Is this a Diagonal puzzle?");
  reading.corrections.layout = Layout();
  CHECK_FALSE(ui::question_about(reading));
}

TEST_CASE("the question quotes briefly what was not understood") {
  std::string long_word = "x";
  for (int i = 0; i < 100; ++i) long_word += "\u00e9";
  const auto question =
      ui::question_about(guessed_as("thermo: r1c1 r2c2", {"Viel\nSpa\u00df!", long_word, "a", "b"}));
  CHECK(question->text == "Do the usual rules of a Thermometer puzzle apply?");
  CHECK(question->detail ==
        "Not understood: \"Viel Spa\u00df!\", \"" + long_word.substr(0, 59) + "...\" and 2 more");
}

TEST_CASE("the status line asks only about the page that the key would answer") {
  const GridView grid = view_of(guessed_as("variant: antiknight"));
  LiveView view{.snapshot = {.frame = {.time = now_seconds()}, .grids = {grid}},
                .board = std::make_shared<const KeptPage>(KeptPage{grid})};
  CaptureState capture;
  capture.has_picture = true;
  ui::Tutor tutor;
  tutor.set_mode(Mode::kSolution);
  for (const bool is_playing : {false, true})
    CHECK(ui::status_line(capture, &view, tutor, is_playing).text ==
          "Is this an Anti-Knight puzzle? Press Y if so");
  view.snapshot.grids = {view_of(guessed_as("variant: diagonal"), 2)};
  CHECK(ui::status_line(capture, &view, tutor).text == "Nothing confirms it.");
}

TEST_CASE_FIXTURE(Confirming, "confirmed sentences are kept, taken back by undo, and forgotten") {
  write_file(file, R"({"version": 1, "sentences": ["Bonne chance."]})");
  confirmed.load();
  CHECK(shared == Sentences{"Bonne chance."});
  accept({"Viel Spa\u00df!", "Bonne chance."});
  CHECK(documents.find(1)->layout().has(kinds::antiknight()));
  CHECK(shared == Sentences{"Bonne chance.", "Viel Spa\u00df!"});
  CHECK(load_confirmed_sentences(file) == shared);
  edit(&Document::undo);
  CHECK(load_confirmed_sentences(file) == Sentences{"Bonne chance."});
  edit(&Document::redo);
  CHECK(confirmed.count() == 2);
  confirmed.forget();
  confirmed.follow(documents);
  clerk.finish();
  CHECK(shared.empty());
  CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE_FIXTURE(Confirming, "other rules, chosen after an undo, do not confirm the sentences") {
  confirmed.load();
  accept({"Die Diagonalen gelten auch."});
  REQUIRE(confirmed.count() == 1);
  edit(&Document::undo);
  edit([](Document& document) { document.set_layout(puzzle_from("variant: diagonal").layout); });
  CHECK(shared.empty());
}

TEST_CASE_FIXTURE(Confirming, "a damaged or newer file of sentences is left as it is") {
  for (const std::string cause : {"damaged", "newer"}) {
    const std::string text = cause == "newer" ? R"({"version": 2})" : R"({"version": 1, "sentences": [7]})";
    write_file(file, text);
    CHECK_THROWS_WITH(confirmed.load(), doctest::Contains(cause.c_str()));
    accept({cause});
    CHECK(shared == Sentences{cause});
    CHECK(read_file(file) == text);
  }
}

}  // namespace lens::test
