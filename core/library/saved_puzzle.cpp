#include "library/saved_puzzle.hpp"

#include "library/history_json.hpp"

namespace lens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HelpUsed, checks, hints, cells, solutions)

namespace {

std::string compact(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// Whether every list fits the grid, so that no index leaves it.
bool is_in_range(const SavedPuzzle& saved) {
  const Layout& layout = saved.puzzle.layout;
  const auto is_cell = [&](Cell cell) { return cell >= 0 && cell < layout.cell_count(); };
  const auto is_value = [&](int value) { return value >= 0 && value <= layout.size(); };
  const auto is_set = [&](ValueSet values) { return values <= values_up_to(layout.size()); };
  const auto fits = [&](const auto& list, const auto& is_item) {
    return list.empty() || (std::ssize(list) == layout.cell_count() && std::ranges::all_of(list, is_item));
  };
  const auto fits_grid = [&](const Layout& other) {
    return other.size() == layout.size() && other.cell_count() == layout.cell_count();
  };
  const auto are_sound = [&](const Corrections& corrections) {
    const auto is_digit = [&](const auto& typed) { return is_cell(typed.first) && is_value(typed.second); };
    const auto is_jotting = [&](const auto& typed) {
      const Jotting& jotting = typed.second;
      return is_cell(typed.first) && is_set(jotting.centre | jotting.corner) &&
             jotting.colours <= values_up_to(Play::kColourCount);
    };
    return (!corrections.layout || fits_grid(*corrections.layout)) &&
           std::ranges::all_of(corrections.givens, is_digit) &&
           std::ranges::all_of(corrections.entries, is_digit) &&
           std::ranges::all_of(corrections.jottings, is_jotting);
  };
  const Play& play = saved.stated.play;
  bool is_sound = fits(saved.solution, is_value) && fits(saved.stated.setters_solution, is_value) &&
                  fits(play.entries, is_value) && fits(play.centre_notes, is_set) &&
                  fits(play.corner_notes, is_set) && are_sound(saved.corrections);
  for (const Puzzle* puzzle : {&saved.puzzle, &saved.stated.puzzle})
    is_sound =
        is_sound && fits_grid(puzzle->layout) && !puzzle->givens.empty() && fits(puzzle->givens, is_value);
  for (const History::Steps* steps : {&saved.history.past, &saved.history.undone}) {
    for (const auto& step : *steps) is_sound = is_sound && are_sound(*step);
  }
  for (const auto& [index, cage] : marks_of_type<mark::Cage>(saved.stated.drawing))
    is_sound = is_sound && !cage->cells.empty() && std::ranges::all_of(cage->cells, is_cell);
  for (const auto& [index, shading] : marks_of_type<mark::Shading>(saved.stated.drawing))
    is_sound = is_sound && std::ranges::all_of(shading->cells, is_cell);
  const Fog fog = saved.stated.fog.value_or(Fog());
  for (const Fog::Lamp& lamp : fog.lamps)
    is_sound =
        is_sound && std::ranges::all_of(lamp.triggers, is_cell) && std::ranges::all_of(lamp.cells, is_cell);
  return is_sound && std::ranges::all_of(fog.lit, is_cell);
}

}  // namespace

StatedPuzzle SavedPuzzle::unplayed() const {
  return corrections.layout ? StatedPuzzle{puzzle, stated.heading} : to_pass_on(stated, puzzle, solution);
}

StatedPuzzle SavedPuzzle::as_played() const {
  StatedPuzzle passed = unplayed();
  passed.play = play();
  return passed;
}

std::string solved_key(const Board& givens, const Board& solution) {
  return solution.empty() ? "" : to_text(givens) + ' ' + to_text(solution);
}

std::string as_read_key(const StatedPuzzle& stated) {
  constexpr long kFewestClues = 10;  // with fewer, two puzzles whose other clues were missed could look alike
  const Puzzle& puzzle = stated.puzzle;
  const long clues = std::ssize(puzzle.givens) - std::ranges::count(puzzle.givens, 0) +
                     std::ssize(puzzle.layout.rules) + std::ssize(stated.drawing);
  return clues < kFewestClues ? ""
                              : compact({puzzle, drawing_json(stated.drawing), stated.heading.rules_text});
}

std::string to_record(const SavedPuzzle& saved) {
  const StatedPuzzle& stated = saved.stated;
  const Corrections& corrections = saved.corrections;
  nlohmann::json json = {{"original", stated.puzzle},
                         {"heading", stated.heading},
                         {"written", stated.play},
                         {"drawing", drawing_json(stated.drawing)},
                         {"unknown_keys", stated.unknown_keys},
                         {"names_rules", stated.names_rules},
                         {"is_unconfirmed", stated.is_unconfirmed},
                         {"typed_givens", corrections.givens},
                         {"typed_entries", corrections.entries},
                         {"typed_marks", corrections.jottings},
                         {"puzzle", saved.puzzle},
                         {"solution", saved.solution},
                         {"seconds", saved.seconds},
                         {"source", saved.source}};
  if (corrections.layout) json["typed_layout"] = *corrections.layout;
  if (!stated.setters_solution.empty()) json["setters_solution"] = stated.setters_solution;
  if (stated.fog) json["fog"] = *stated.fog;
  if (corrections.told != ToldRules()) json["typed_rules"] = corrections.told;
  if (saved.help != HelpUsed()) json["help"] = saved.help;
  if (!saved.own_name.empty()) json["name"] = saved.own_name;
  if (saved.picture_margin != 0) json["picture_margin"] = saved.picture_margin;
  if (saved.rating) json["rating"] = *saved.rating;
  add_history_json(corrections, saved.history, json);
  return compact(json);
}

std::optional<SavedPuzzle> from_record_if_sound(std::string_view record) try {
  const nlohmann::json json = nlohmann::json::parse(record);
  SavedPuzzle saved{.stated = {json.at("original"), json.at("heading"), json.at("written"),
                               drawing_from(json.at("drawing")), json.at("unknown_keys"),
                               json.at("names_rules"), json.at("is_unconfirmed")},
                    .corrections = {.givens = json.at("typed_givens"),
                                    .entries = json.at("typed_entries"),
                                    .jottings = json.at("typed_marks")},
                    .puzzle = json.at("puzzle"),
                    .solution = json.at("solution"),
                    .seconds = json.at("seconds"),
                    .source = json.at("source")};
  if (json.contains("typed_layout")) saved.corrections.layout = json["typed_layout"].get<Layout>();
  saved.stated.setters_solution = json.value("setters_solution", Board());
  if (json.contains("fog")) saved.stated.fog = json["fog"].get<Fog>();
  if (json.contains("rating")) saved.rating = json["rating"].get<float>();
  saved.corrections.told = json.value("typed_rules", ToldRules());
  saved.help = json.value("help", HelpUsed());
  saved.own_name = json.value("name", "");
  saved.picture_margin = std::clamp(json.value("picture_margin", 0), 0, 1);
  saved.history = history_from(saved.corrections, json);
  tidy(saved.stated.heading);
  return is_in_range(saved) ? std::optional(std::move(saved)) : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

SavedPuzzle from_record(std::string_view record) {
  std::optional<SavedPuzzle> saved = from_record_if_sound(record);
  if (!saved) throw DamagedRecord("its record is damaged");
  return std::move(*saved);
}

}  // namespace lens
