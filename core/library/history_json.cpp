#include "library/history_json.hpp"

#include <algorithm>

namespace lens {
namespace {

// Pairs of a cell and its new value, or null where it has none.
template <typename Value>
void add_changes(const char* key, const std::map<Cell, Value>& from, const std::map<Cell, Value>& to,
                 nlohmann::json& step) {
  for (const auto& [cell, value] : from) {
    if (!to.contains(cell)) step[key].push_back(nlohmann::json::array({cell, nullptr}));
  }
  for (const auto& [cell, value] : to) {
    if (!from.contains(cell) || from.at(cell) != value)
      step[key].push_back(nlohmann::json::array({cell, value}));
  }
}

template <typename Value>
void read_changes(const char* key, const nlohmann::json& step, std::map<Cell, Value>& values) {
  for (const nlohmann::json& change : step.value(key, nlohmann::json::array())) {
    const Cell cell = change.at(0);
    if (change.at(1).is_null()) {
      values.erase(cell);
    } else {
      change[1].get_to(values[cell]);
    }
  }
}

nlohmann::json steps_json(const Corrections* from, const History::Steps& steps) {
  constexpr std::size_t kMostSteps = 1000;
  nlohmann::json json;
  for (auto to = steps.rbegin(); to != steps.rend() && json.size() < kMostSteps; from = (to++)->get()) {
    nlohmann::json& step = json.emplace_back(nlohmann::json::object());
    add_changes("typed_givens", from->givens, (*to)->givens, step);
    add_changes("typed_entries", from->entries, (*to)->entries, step);
    add_changes("typed_marks", from->jottings, (*to)->jottings, step);
    if ((*to)->told != from->told) step["typed_rules"] = (*to)->told;
    const std::optional<Layout>& layout = (*to)->layout;
    if (layout != from->layout) step["typed_layout"] = layout ? nlohmann::json(*layout) : nlohmann::json();
  }
  return json;
}

History::Steps steps_from(Corrections state, const nlohmann::json& json) {
  History::Steps steps;
  for (const nlohmann::json& step : json) {
    read_changes("typed_givens", step, state.givens);
    read_changes("typed_entries", step, state.entries);
    read_changes("typed_marks", step, state.jottings);
    state.told = step.value("typed_rules", state.told);
    if (const auto layout = step.find("typed_layout"); layout != step.end())
      state.layout = layout->is_null() ? std::nullopt : std::optional(layout->get<Layout>());
    steps.push_back(std::make_shared<const Corrections>(state));
  }
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace

void add_history_json(const Corrections& present, const History& history, nlohmann::json& record) {
  if (!history.past.empty()) record["undo"] = steps_json(&present, history.past);
  if (!history.undone.empty()) record["redo"] = steps_json(&present, history.undone);
}

History history_from(const Corrections& present, const nlohmann::json& record) {
  return {steps_from(present, record.value("undo", nlohmann::json())),
          steps_from(present, record.value("redo", nlohmann::json()))};
}

}  // namespace lens
