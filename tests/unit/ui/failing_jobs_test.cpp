// A job of any kind may throw. That costs a notice, and the session goes on.

#include <doctest/doctest.h>

#include <cstdlib>

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "support/process.hpp"
#include "support/staging.hpp"
#include "ui/model/session.hpp"

namespace lens::test {
namespace {

// Points the user's folders elsewhere for as long as it lives.
struct OtherHome {
  ScratchFolder home;
  std::map<std::string, std::string> before;

  OtherHome() {
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
      const char* value = std::getenv(name);
      before[name] = value != nullptr ? value : "";
      setenv(name, home.path().c_str(), 1);
    }
  }
  ~OtherHome() {
    for (const auto& [name, value] : before) setenv(name.c_str(), value.c_str(), 1);
  }
  OtherHome(const OtherHome&) = delete;
  OtherHome& operator=(const OtherHome&) = delete;
};

struct Failing : OtherHome {
  std::atomic<bool> fails_to_read = false;
  std::atomic<bool> fails_to_coach = false;
  synth::PuzzlePage page = synth::make_puzzle_page(1);
  GeneratedPuzzle text = generate_puzzle(Layout(), 2, 30);
  ui::Session session{{.source = SourceSpec::of_puzzle({text}), .runners = runners(), .mode = Mode::kHint},
                      [] {}};

  Failing() {
    session.start();
    REQUIRE(comes_to_show(text));
  }

  JobRunners runners() {
    return {[this, read = usual_runners().read](const ReadJob& job) {
              return fails_to_read ? throw std::bad_alloc() : read(job);
            },
            [this](const CoachJob& job) {
              return fails_to_coach ? throw std::out_of_range("no step") : run_coach_job(job);
            }};
  }
  void open_photo(cv::Mat grey = {}) {
    Frame photo = photograph({{page.page, kHeldUp}});
    if (!grey.empty()) photo.grey = std::move(grey);
    session.sources().open(
        {.kind = SourceSpec::Kind::kPicture, .pasted = std::make_shared<const Frame>(photo)});
  }
  bool comes_to(const std::function<bool()>& condition) {
    return eventually([&] {
      session.update();
      return condition();
    });
  }
  bool comes_to_show(const GeneratedPuzzle& puzzle) {
    return comes_to([&] {
      const KeptPage* board = session.board();
      return board != nullptr && board->grid.reading->verdict.solution == puzzle.solution &&
             board->grid.coaching.hint;
    });
  }
  bool comes_to_say(const std::string& words) {
    return comes_to([&] {
      return session.notice() && session.notice()->is_error &&
             session.notice()->text.find(words) != std::string::npos;
    });
  }

  // Another page is solved, and the work on it is kept.
  void check_that_it_goes_on() {
    fails_to_read = fails_to_coach = false;
    session.sources().open(SourceSpec::of_puzzle({generate_puzzle(Layout(), 3, 30)}));
    REQUIRE(comes_to_show(generate_puzzle(Layout(), 3, 30)));
    open_photo();
    REQUIRE(comes_to_show(page.puzzle));
    const auto cell =
        static_cast<Cell>(std::ranges::find(page.puzzle.givens, 0) - page.puzzle.givens.begin());
    session.select(session.board()->grid, cell);
    session.type('5');
    session.finish();
    Library library(library_path());
    const PuzzleId id = library.find({solved_key(page.puzzle.givens, page.puzzle.solution)}).value();
    CHECK(library.load(id)->saved.play().entries[cell] == 5);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Failing, "the session goes on after the reading of a picture has thrown") {
  fails_to_read = true;
  open_photo();
  CHECK(comes_to_say("A page could not be read: std::bad_alloc"));
  check_that_it_goes_on();
}

TEST_CASE_FIXTURE(Failing, "the session goes on after the judging of a text has thrown") {
  fails_to_read = true;
  session.sources().paste("1..4............");
  CHECK(comes_to_say("A page could not be read"));
  check_that_it_goes_on();
}

TEST_CASE_FIXTURE(Failing, "the session goes on after the coach has thrown") {
  fails_to_coach = true;
  session.sources().paste(to_text(generate_puzzle(Layout(), 4, 30).givens));
  CHECK(comes_to_say("No hint or rating could be worked out: no step"));
  check_that_it_goes_on();
}

TEST_CASE_FIXTURE(Failing, "the session goes on after the vision thread has thrown") {
  open_photo(cv::Mat::zeros(kSmallFrame, CV_32SC2));
  CHECK(comes_to_say("A picture could not be handled"));
  check_that_it_goes_on();
}

TEST_CASE_FIXTURE(Failing, "the session goes on after a source, a file or the library has thrown") {
  write_file(home / "cut.png", encode_picture(page.page.pixels, "a.png").substr(0, 200));
  session.sources().open_dropped({home / "cut.png"});
  CHECK(comes_to_say("the picture is damaged"));
  session.sources().open_dropped({home / "cut.png", home / "missing.txt"});
  CHECK(comes_to_say("only if all are pictures"));
  write_file(home / "Documents", "not a folder");
  session.exporter().save_sheet({{.puzzle = text}});
  CHECK(comes_to_say("Documents"));
  session.library().ask([](Library& /*library*/) -> bool { throw std::logic_error("of a fault"); },
                        [](auto /*result*/) {});
  CHECK(comes_to_say("The library cannot be used, as of a fault"));
  check_that_it_goes_on();
}

}  // namespace lens::test
