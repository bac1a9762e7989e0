#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "benchmarks.hpp"
#include "coach/techniques/techniques.hpp"
#include "formats/text_lines.hpp"
#include "media/files.hpp"
#include "solve/solver.hpp"

// HoDoKu's regression library has a case to a line:
// ":code:digits:cells:deleted candidates:eliminations:placements:". A '+' marks a cell that is not a given.
namespace lens::bench {
namespace {

struct CaseKind {
  std::string_view name;
  std::string_view codes;
  std::string_view technique;  // the finder that should see them
};

constexpr CaseKind kCaseKinds[] = {
    {"Full House", "0000", "Full House"},
    {"Hidden Single", "0002", "Hidden Single"},
    {"Naked Single", "0003", "Naked Single"},
    {"Pointing", "0100", "Pointing"},
    {"Claiming", "0101", "Claiming"},
    {"Naked Pair", "0200 0110", "Naked Pair"},
    {"Naked Triple", "0201 0111", "Naked Triple"},
    {"Naked Quad", "0202", "Naked Quad"},
    {"Hidden Pair", "0210", "Hidden Pair"},
    {"Hidden Triple", "0211", "Hidden Triple"},
    {"Hidden Quad", "0212", "Hidden Quad"},
    {"X-Wing", "0300", "X-Wing"},
    {"Swordfish", "0301", "Swordfish"},
    {"Jellyfish", "0302", "Jellyfish"},
    {"Finned X-Wing", "0310 0320", "Finned X-Wing"},
    {"Finned Swordfish", "0311 03111 0321 03211", "Finned Swordfish"},
    {"Finned Jellyfish", "0312 03121 0322 03221", "Finned Jellyfish"},
    {"Skyscraper", "0400", "Turbot Fish"},
    {"Two-String Kite", "0401 0404", "Turbot Fish"},
    {"Empty Rectangle", "0402 0405", "Turbot Fish"},
    {"Turbot Fish", "0403", "Turbot Fish"},
    {"Simple Colouring", "0500 0501", "Simple Colouring"},
    {"Multi-colouring", "0502 0503", "X-Chain"},
    {"Unique Rectangle", "0600 0601 0602 0603 0604 0605", "Unique Rectangle"},
    {"Hidden Rectangle", "0606", "Unique Rectangle"},
    {"Avoidable Rectangle", "0607 0608", "Unique Rectangle"},
    {"BUG+1", "0610", "BUG+1"},
    {"X-Chain", "0701", "X-Chain"},
    {"XY-Chain", "0702 0703", "XY-Chain"},
    {"Alternating chain or loop", "0706 0707 0708", "Alternating Inference Chain"},
    {"Grouped chain or loop", "0709-1 0710-1 0710-2 0711-1 0711-2", "Grouped Alternating Inference Chain"},
    {"The same with ALS nodes", "0709-2 0710-3 0710-4 0711-3 0711-4", "Grouped Alternating Inference Chain"},
    {"XY-Wing", "0800", "XY-Wing"},
    {"XYZ-Wing", "0801", "XYZ-Wing"},
    {"W-Wing", "0803", "W-Wing"},
    {"ALS-XZ", "0901", "ALS-XZ"},
};

std::set<Candidate> candidates_listed(std::string_view field) {
  std::set<Candidate> candidates;
  for (const std::string_view word : words_of(field, " "))
    candidates.insert({9 * (word[1] - '1') + word[2] - '1', word[0] - '0'});
  return candidates;
}

// Whether the technique's instances make all of the case's changes, or none where the case expects none.
bool passes_case(const std::vector<std::string_view>& fields, const coach::Technique& technique) {
  Board givens;
  Board board;
  for (std::size_t i = 0; i < fields[3].size(); ++i) {
    if (fields[3][i] == '+') continue;
    board.push_back(fields[3][i] == '.' ? 0 : fields[3][i] - '0');
    givens.push_back(i > 0 && fields[3][i - 1] == '+' ? 0 : board.back());
  }
  coach::Position position(Layout(), givens, board);
  for (const Candidate gone : candidates_listed(fields[4])) position.eliminate(gone);
  coach::Findings findings(position, coach::Findings::kAll);
  technique.find(position, findings);

  const SolveResult truth = Solver(Layout()).solve(board);
  std::set<Candidate> eliminations;
  std::set<Candidate> placements;
  for (const Step& step : findings.kept()) {
    if (fields[1] == "0606-x" && step.technique != "Hidden Rectangle") continue;
    eliminations.insert(step.eliminations.begin(), step.eliminations.end());
    if (step.placement) placements.insert(*step.placement);
  }
  const auto is_true = [&](Candidate candidate) { return truth.solution[candidate.cell] == candidate.value; };
  if (truth.count == SolutionCount::kOne &&
      (std::ranges::any_of(eliminations, is_true) || !std::ranges::all_of(placements, is_true))) {
    throw std::runtime_error(fmt::format("{} contradicts the solution of {}", technique.name, fields[3]));
  }
  if (fields[1].ends_with("-x")) return eliminations.empty();
  return std::ranges::includes(eliminations, candidates_listed(fields[5])) &&
         std::ranges::includes(placements, candidates_listed(fields[6]));
}

}  // namespace

void measure_techniques(const std::filesystem::path& data) {
  const std::string library = to_ascii(read_file(data / "puzzles/hodoku-reglib-1.3.txt"));
  for (const CaseKind& kind : kCaseKinds) {
    const auto& technique = *std::ranges::find(coach::techniques(), kind.technique, &coach::Technique::name);
    const std::vector<std::string_view> codes = words_of(kind.codes, " ");
    int cases = 0;
    int passed = 0;
    for (const std::string_view line : split(library, "\n")) {
      const std::vector<std::string_view> fields = split(line, ":");
      if (!line.starts_with(':') || fields.size() < 7 ||
          std::ranges::none_of(codes, [&](std::string_view code) {
            return code == fields[1] || code == split(fields[1], "-")[0];
          }))
        continue;
      ++cases;
      passed += passes_case(fields, technique) ? 1 : 0;
    }
    fmt::print("{:26} {:3} of {:3}\n", kind.name, passed, cases);
  }
}

}  // namespace lens::bench
