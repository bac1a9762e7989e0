// tests/released/VERSION holds what that release stored and printed for puzzles of its own making.

#include <doctest/doctest.h>

#include "formats/json.hpp"
#include "formats/links.hpp"
#include "formats/puzzle_text.hpp"
#include "formats/text_lines.hpp"
#include "library/library.hpp"
#include "media/files.hpp"
#include "read/digits/symbols.hpp"
#include "runtime/learned_store.hpp"
#include "runtime/offline_runner.hpp"
#include "runtime/settings_file.hpp"
#include "support/process.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

std::string released(const std::string& name, const std::string& version = "1.0.0") {
  return LENS_SOURCE_FOLDER "/tests/released/" + version + '/' + name;
}

std::vector<Json> lines_of(const std::string& text) {
  std::vector<Json> lines;
  for (const std::string_view line : words_of(text, "\n")) lines.push_back(Json::parse(line));
  return lines;
}

Puzzle puzzle_at(const std::string& link) {
  return read_link(link_in(link)).puzzle;
}

}  // namespace

TEST_CASE("puzzles that 1.0.0 saved are solved and written as it did") {
  const std::vector<Json> expected = lines_of(read_file(released("solve.jsonl")));
  std::vector<Json> answers = lines_of(run_lens({"solve", "--json", released("puzzles.txt")}).out);
  for (Json& answer : answers) answer.erase("solution_from");
  CHECK(answers == expected);
  std::string written;
  for (const ParsedPuzzle& parsed : parse_puzzles(read_file(released("puzzles.txt"))))
    written += write_puzzle(parsed.puzzle);
  CHECK(written == read_file(released("puzzles.txt")));
}

TEST_CASE("what 1.0.0 scanned is still solved, and scanning keeps each of its fields") {
  const std::vector<Json> scans = lines_of(read_file(released("scan.jsonl")));
  const std::vector<Json> answers = lines_of(run_lens({"solve", "--json", released("scan.jsonl")}).out);
  REQUIRE(scans.size() == 2);
  REQUIRE(answers.size() == scans.size());
  for (std::size_t index = 0; index < scans.size(); ++index) {
    const Json& then = scans[index].at("grids").at(0);
    CHECK(answers[index].at("solution") == then.at("solution"));
    const Json now =
        lines_of(run_lens({"scan", "--links", "--json", released(scans[index].at("source"))}).out).at(0);
    for (const auto& field : then.items()) {
      INFO(field.key());
      const Json& value = now.at("grids").at(0).at(field.key());
      if (field.key() == "links") {
        // A link may gain a rules text, and must open the same puzzle.
        for (const auto& link : field.value().items())
          CHECK(puzzle_at(value.at(link.key())) == puzzle_at(link.value()));
        continue;
      }
      // Pixels may move a little from one build to the next.
      CHECK((field.key() == "corners" || field.key() == "centers" ? value.size() == field.value().size()
                                                                  : value == field.value()));
    }
  }
}

TEST_CASE("the settings of 1.0.0 open whole") {
  const ScratchFolder folder;
  std::filesystem::copy(released("settings.json"), folder / "settings.json");
  SettingsFile file(folder / "settings.json");
  file.load();
  CHECK(file.values == Settings{.mode = Mode::kHint,
                                .candidates = true,
                                .camera = "/dev/video2",
                                .camera_name = "Desk Camera",
                                .resolution = {1920, 1080},
                                .layers = LayerSet::from_names({"mesh"}),
                                .mirror = true,
                                .chime = true,
                                .board = false,
                                .fullscreen = true,
                                .window = {1200, 700}});
}

TEST_CASE("the settings and the library of 1.1.0 open whole") {
  const ScratchFolder folder;
  std::filesystem::copy(released("", "1.1.0"), folder.path());
  SettingsFile settings(folder / "settings.json");
  settings.load();
  CHECK(settings.values == Settings{.mode = Mode::kCheck,
                                    .camera = "/dev/video0",
                                    .camera_name = "Integrated Camera",
                                    .resolution = {1280, 720},
                                    .window = {1408, 739},
                                    .timer = false,
                                    .export_digits = true,
                                    .recent_files = {"/photos/page.jpg"}});
  Library library(folder / "library.sqlite");
  CHECK(library.ids().size() == 2);
  CHECK(library.picture(1) == "picture");
  for (const auto& [id, name, variant, seconds] :
       {std::tuple(1, "page.jpg", "classic", 95), {2, "Warm Cages", "killer+thermo", 610}}) {
    const SavedPuzzle saved = library.load(id).value().saved;
    CHECK(saved.name() == name);
    CHECK(variant_name(saved.puzzle.layout) == variant);
    CHECK(saved.seconds == seconds);
    CHECK(Solver(saved.puzzle.layout).solve(saved.puzzle.givens).solution == saved.solution);
    CHECK(saved.corrections == Corrections{.entries = {{0, saved.solution[0]}},
                                           .jottings = {{1, {just(2) | just(4), just(1), just(3)}}}});
    CHECK(library.find({solved_key(saved.puzzle.givens, saved.solution)}) == id);
  }
}

TEST_CASE("digits that 1.0.0 learned still teach" * doctest::skip(!std::filesystem::exists(LENS_ODD_FONT))) {
  const GeneratedPuzzle puzzle = generate_puzzle(Layout(), 3, 0);
  Typeface typeface(LENS_ODD_FONT);
  synth::Dice dice(3);
  const Frame photo = photograph(
      {{synth::print_page({.givens = puzzle.givens, .title = ""}, {.digit_spread = 1}, typeface, 64, dice),
        synth::hand_held(kHeldUp, 3, 3)}});
  const LearnedCells learned = load_learned_digits(released("learned-digits.json"));
  CellNetwork network;
  const LearnedVote vote(network, learned);
  const SharedReading reading = OfflineRunner().scan(photo).grids.at(0).reading;
  int taught = 0;
  for (Cell cell = 0; cell < 81; ++cell) {
    if (std::ranges::count(learned, puzzle.givens[cell], &LearnedCell::given) == 0) continue;
    // The network may know this typeface by now, so it is made to doubt.
    CellScores scores = network.classify({reading->seen.of(cell).crop})[0];
    scores.odds.fill(1.0F / kClassCount);
    CHECK(printed_symbol(vote.sway(scores, {})) == puzzle.givens[cell]);
    ++taught;
  }
  CHECK(taught >= 4);
}

}  // namespace lens::test
