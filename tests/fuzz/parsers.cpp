#include "fuzz/parsers.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>
#include <sstream>

#include "formats/fpuzzles/fpuzzles.hpp"
#include "formats/grid_json.hpp"
#include "formats/links.hpp"
#include "formats/penpa/penpa.hpp"
#include "formats/sudokupad/sudokupad.hpp"
#include "formats/text_lines.hpp"
#include "judge/judge.hpp"
#include "judge/words/rules_text.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/picture_header.hpp"
#include "media/stream_url.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/learned_store.hpp"
#include "runtime/sentence_store.hpp"
#include "runtime/settings_file.hpp"
#include "solve/solver.hpp"
#include "support/picture_formats.hpp"
#include "support/sample_puzzles.hpp"
#include "support/scratch_folder.hpp"
#include "vision/cells/cell_cutter.hpp"

namespace lens::test {
namespace {

void promise(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

// Does with each puzzle what the program would.
bool check_puzzles(const std::vector<ParsedPuzzle>& puzzles) {
  bool took_any = false;
  for (const ParsedPuzzle& parsed : puzzles) {
    if (!parsed.error.empty()) continue;
    const Puzzle& puzzle = parsed.puzzle;
    const Layout& layout = puzzle.layout;
    promise(std::ssize(puzzle.givens) == layout.cell_count(), "there is a value for each cell");
    promise(std::ranges::max(puzzle.givens) <= layout.size(), "each value fits the grid");
    promise(layout.shape.has_even_regions(), "the regions are of one size");
    const std::vector<ParsedPuzzle> again = parse_puzzles(write_puzzle(puzzle));
    promise(again.size() == 1 && again[0].puzzle == puzzle, "what is written is read back the same");
    for (const PuzzleLink& link : puzzle_links({puzzle}))
      promise(link.url.find_first_of(" \"\n<") == std::string::npos, "a link is one word");
    if (!took_any && layout.size() <= 6) {  // larger ones would take most of the fuzzer's time
      constexpr long kNodesPerInput = 5000;
      const SolveResult result = Solver(layout).solve(puzzle.givens, kNodesPerInput);
      promise(result.count != SolutionCount::kOne || admits(layout, result.solution),
              "a solution keeps the rules");
    }
    took_any = true;
  }
  return took_any;
}

std::vector<std::string> puzzle_texts() {
  std::vector<std::string> texts;
  for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(1)) texts.push_back(write_puzzle(puzzle));
  std::string csv = "\xEF\xBB\xBF# a title\r\n";
  for (int cell = 0; cell < 81; ++cell)
    csv.append(cell % 10 == 0 ? "5" : "").append(cell % 9 == 8 ? "\r\n" : ",");
  texts.push_back(csv);
  texts.emplace_back("overlap: r1c1 r3c3\nsize: 4\n1...\n....\n......\n......\n....\n...2\n");
  texts.emplace_back("variant: yin-yang+doublers+chaos-construction\narea-sight: r1c1\n1..4..1..1..4..1\n");
  texts.emplace_back(
      "symbols: 0-F\noutline: xx.x/xxxx\nsize: 5\nregions: 11.1122\ncage: 3 r1c1 r1c2\n0..\n....\n");
  texts.emplace_back("[Puzzle]\n1 . | . 4\n. . | 1 .\n----+----\n. 1 | . .\n4 . | . 1\n");
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string_view("variant: killer\ncage: 3 r1c1 r1c2\n1..4..1..1..4..1"))
    utf16 += {letter, '\0'};
  texts.push_back(utf16);
  return texts;
}

std::vector<std::string> grid_jsons() {
  std::vector<std::string> lines;
  for (const GeneratedPuzzle& puzzle : puzzles_of_every_kind(1)) {
    Json grid = {{"status", "solved"}, {"givens", to_text(puzzle.givens, puzzle.layout.alphabet)}};
    add_layout_json(puzzle.layout, grid);
    lines.push_back(lines.size() % 2 == 0 ? grid.dump(1) : Json{{"grids", {grid}}}.dump());
  }
  return lines;
}

// Before they are packed, so that a mutation reaches the reader behind the packing.
std::vector<std::string> link_payloads(Json (*write)(const StatedPuzzle&)) {
  std::vector<std::string> payloads;
  for (const RuleKind* kind : rule_kinds()) {
    if (kind->when_named().empty())
      payloads.push_back(write({generate_variant({Shape::with_boxes(2, 2)}, {&kind, 1}, 1, 16)}).dump());
  }
  return payloads;
}

std::vector<std::string> sudokupad_payloads() {
  std::vector<std::string> payloads = link_payloads(sudokupad_json);
  for (const Shape& shape :
       {Shape::overlapping(2, 2, {{0, 0}, {2, 2}}), Shape::with_boxes(2, 2).with_size(6)})
    payloads.push_back(only_drawn({generate_puzzle({shape}, 1, 12)}).dump());
  payloads.emplace_back(
      "{ce:[[{v:1},],[,]],ca:[{v:'rules: Dots aren\\'t all given (e.g. 1:2).'},{v:3,ce:[[0,0],[0,1]]}],"
      "l:[{c:CFCFCF,th:21,wp:[[0.5,0.5],[1.5,1.5]]}],u:[{c2:#0,ct:[1,0.5],r:t,w:0.3,h:0.3}],arrows:[{d:'M32 "
      "32l9,9Q1 2 3 4z'}],"
      "foglight:[[0,0]],triggereffect:[{trigger:{cell:'r1c2'},effect:{type:'foglight',cells:'r2c1-r2c2'}}]}");
  return payloads;
}

std::vector<std::string> sudokumaker_payloads() {
  return {
      R"({"formatVersion":"1.5.0","puzzle":{"width":4,"comment":"Fog.","cells":[{"given":true,"value":1},{"value":2}],
    "constraints":[{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]},{"type":10},{"type":100,"cells":[5]},
    {"type":200,"clues":[{"value":1,"edge":1}],"negative":[1]},{"type":301,"cages":[{"cells":[0,1],"value":3}]},
    {"type":302,"groups":[[2],[8]]},{"type":303,"clues":[{"corner":6,"digits":[1]}]},{"type":401,"lines":[[6,7]],"minDifference":2},
    {"type":408,"bulbsWithArrows":[{"bulbCells":[15],"arrows":[[15,14,13]]}]},{"type":500,"clues":[{"value":9,"outerCell":1,"diagonal":-1}]},
    {"type":2000,"lines":[[{"x":1,"y":1},{"x":2,"y":2}]]},{"type":2002,"params":[{"type":"text","text":"a"}],"symbols":[[1,1,0]]},
    {"type":4001,"triggers":[{"label":"A","cells":[1]}],"effects":[{"label":"A","cells":[2]}]}]}})"};
}

std::vector<std::string> penpa_payloads() {
  return {penpa_text(
      R"(zN:{"18":["1",1,"1"],"19":[[1,0,1],1,"7"]},z1:{"360":[" 7",1]},zS:{"20":3},zT:[[34,35]],z3:[[45,44,43]],z6:[[26,27]],)"
      R"(zC:{"336,337":10},zL:{"28,29":3},zY:{"210":[1,"circle_SS",2],"9":[[0,1],"arrow_eight",2],"211":[1,"inequality",2]})",
      "Cages show their sums.")};
}

template <typename Read>
bool check_stated(Read read) {
  StatedPuzzle stated;
  try {
    stated = read();
  } catch (const std::runtime_error&) {
    return false;
  }
  promise(std::ssize(stated.puzzle.givens) == stated.puzzle.layout.cell_count(),
          "there is a value for each cell");
  if (stated.puzzle.layout.size() > 6) return true;
  if (stated.fog)
    fogged_cells(*stated.fog, stated.puzzle.layout.shape, stated.puzzle.givens, stated.setters_solution);
  const Verdict verdict = judge_stated(stated, {}, {.search = SearchOptions{.max_meanings = 5}});
  promise(verdict.solution.empty() != (verdict.status == Status::kSolved),
          "only what is solved has a solution");
  promise(
      verdict.solution.empty() || verdict.is_setters_word || admits(verdict.puzzle.layout, verdict.solution),
      "a solution keeps the rules");
  return true;
}

std::vector<std::string> whole_links() {
  std::vector<std::string> links = {packed_link("sudokupad.app/scl", sudokupad_payloads().back()),
                                    "sudokupad.app/scfxxxxxxxxxxxxx1K*xtA**B*aAnn",
                                    "http://localhost/#m=solve&p=" + deflated(penpa_payloads()[0])};
  for (const PuzzleLink& link : puzzle_links({{Layout(), Board(81)}})) links.push_back(link.url);
  return links;
}

std::vector<std::string> rules_texts() {
  std::vector<std::string> texts;
  for (const RuleKind* kind : rule_kinds())
    texts.push_back(fmt::format("{} (e.g. 1, 2); it can\u2019t.", kind->info.meaning));
  return texts;
}

bool check_rules_text(std::string_view bytes) {
  const std::vector<Remark> remarks = read_rules_text(bytes, 9);
  for (const Remark& remark : remarks)
    promise(bytes.size() > 20'000 || bytes.find(remark.sentence) != std::string_view::npos,
            "a quote is from the text");
  return !remarks.empty();
}

std::vector<std::string> small_pictures() {
  const cv::Mat picture(6, 8, CV_8UC3, cv::Scalar(40, 120, 200));
  std::vector<std::string> files = {encode_picture(picture, "a.bmp"), encode_picture(picture, "a.ppm"),
                                    std::string("GIF89a\x08\0\x06\0", 10)};
  for (const char* extension : {".jpg", ".png", ".webp", ".tiff"})
    files.push_back(tagged_picture(picture, extension, 6));
  return files;
}

bool check_picture_header(std::string_view bytes) {
  std::istringstream file{std::string(bytes)};
  const std::optional<PictureFormat> format = picture_format(file);
  if (!format) return false;
  const PictureHeader header = read_picture_header(file, *format);
  promise(header.width >= 0 && header.height >= 0, "no side is negative");
  promise(header.orientation >= 1 && header.orientation <= 8, "the orientation is one of EXIF's");
  return header.width > 0;
}

std::vector<std::string> stream_urls() {
  return {"rtsp://me:a/b@c@[::1]:554/live", "http://localhost:8080/video?user=me&pwd=x@y&size=2"};
}

bool check_stream_url(std::string_view bytes) {
  const std::string url = fmt::format("rtsp://me:{}HIDDEN@localhost/live", bytes);
  promise(without_credentials(url).find("HIDDEN") == std::string::npos, "no end of a password is shown");
  promise(may_hold_password(url), "a password is noticed");
  promise(may_hold_password(bytes) || without_credentials(bytes) == bytes, "other text is left as it is");
  return is_stream_url(bytes);
}

// The only file in a folder that is kept from one call to the next.
std::filesystem::path stored_as_file(std::string_view bytes) {
  static const ScratchFolder folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path())) std::filesystem::remove(entry);
  std::ofstream(folder / "stored.json", std::ios::binary) << bytes;
  return folder / "stored.json";
}

std::vector<std::string> settings_texts() {
  return {R"({"version": 1, "mode": "hint", "candidates": true, "camera": "/dev/video0", "camera_name": "Cam",
              "resolution": [1280, 720], "overlays": ["mesh"], "mirror": true, "window": [800, 600]})"};
}

bool check_settings(std::string_view bytes) {
  const std::filesystem::path file = stored_as_file(bytes);
  SettingsFile settings(file);
  try {
    settings.load();
  } catch (const std::runtime_error&) {
    promise(settings.values == Settings{}, "a file that is refused sets nothing");
    promise(!std::filesystem::is_empty(file.parent_path()), "a file that is refused is kept");
    return false;
  }
  promise(settings.values.window.width >= 0 && settings.values.resolution.area() >= 0, "no size is negative");
  return true;
}

std::vector<std::string> learned_digit_texts() {
  const std::filesystem::path file = stored_as_file("");
  save_learned_digits({{cv::Mat(kCropPx, kCropPx, CV_8U, cv::Scalar(9)), 7}}, file);
  return {read_file(file)};
}

bool check_learned_digits(std::string_view bytes) try {
  for (const LearnedCell& cell : load_learned_digits(stored_as_file(bytes)))
    promise(cell.crop.size() == cv::Size(kCropPx, kCropPx) && cell.given >= 0 && cell.given <= 9,
            "a cell has a whole crop and a digit");
  return true;
} catch (const std::runtime_error&) {
  return false;
}

std::vector<std::string> confirmed_sentence_texts() {
  return {R"({"version": 1, "sentences": ["Bonne chance.", "Viel Spa\u00df!"]})"};
}

bool check_confirmed_sentences(std::string_view bytes) try {
  const std::filesystem::path file = stored_as_file(bytes);
  const Sentences sentences = load_confirmed_sentences(file);
  save_confirmed_sentences(sentences, file);
  promise(load_confirmed_sentences(file) == sentences, "what is saved is loaded the same");
  return true;
} catch (const std::runtime_error&) {
  return false;
}

}  // namespace

std::span<const FuzzedParser> fuzzed_parsers() {
  static constexpr std::array<FuzzedParser, 13> kParsers = {{
      {"puzzle-text", puzzle_texts,
       [](std::string_view bytes) { return check_puzzles(parse_puzzles(bytes)); }},
      {"grid-json", grid_jsons,
       [](std::string_view bytes) { return check_puzzles(parse_grid_json(to_ascii(bytes))); }},
      {"link", whole_links,
       [](std::string_view bytes) { return check_stated([&] { return read_link(link_in(bytes)); }); }},
      {"f-puzzles", [] { return link_payloads(fpuzzles_json); },
       [](std::string_view bytes) {
         return check_stated([&] { return read_fpuzzles(parse_untrusted_json(bytes)); });
       }},
      {"sudokupad", sudokupad_payloads,
       [](std::string_view bytes) { return check_stated([&] { return read_setters_text(bytes); }); }},
      {"sudoku-maker", sudokumaker_payloads,
       [](std::string_view bytes) { return check_stated([&] { return read_setters_text(bytes); }); }},
      {"penpa", penpa_payloads,
       [](std::string_view bytes) {
         return check_stated(
             [&] { return read_penpa(deflated(std::string(bytes)), deflated(R"([[],[],[],[],["19,2"]])")); });
       }},
      {"rules-text", rules_texts, check_rules_text},
      {"picture-header", small_pictures, check_picture_header},
      {"stream-url", stream_urls, check_stream_url},
      {"settings", settings_texts, check_settings},
      {"learned-digits", learned_digit_texts, check_learned_digits},
      {"confirmed-sentences", confirmed_sentence_texts, check_confirmed_sentences},
  }};
  return kParsers;
}

}  // namespace lens::test
