#include "library/puzzle_json.hpp"

#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

constexpr std::array<std::string_view, 3> kAlphabetNames = {"1-G", "0-F", "1-16"};  // by Alphabet
constexpr std::array<std::string_view, 6> kMarkNames = {"stroke", "disc",    "box",
                                                        "cage",   "shading", "label"};  // by index
static_assert(kMarkNames.size() == std::variant_size_v<Mark>);

template <typename Names>
int index_of_name(const Names& names, const nlohmann::json& name) {
  const auto found = std::ranges::find(names, name.get<std::string>());
  if (found == names.end()) throw std::runtime_error("unknown name");
  return static_cast<int>(found - names.begin());
}

Rule stored_rule(const nlohmann::json& json) {
  for (const RuleKind* kind : rule_kinds()) {
    if (json.at("rule") != kind->info.name) continue;
    return {kind, kind->info.forms.empty() ? 0 : index_of_name(kind->info.forms, json.at("form")),
            json.at("numbers"), json.at("cells")};
  }
  throw std::runtime_error("unknown rule");
}

}  // namespace

void to_json(nlohmann::json& json, const Layout& layout) {
  const Shape& shape = layout.shape;
  json = {{"size", shape.size()},
          {"symbols", kAlphabetNames[static_cast<std::size_t>(layout.alphabet)]},
          {"rules", nlohmann::json::array()}};
  if (shape.box_rows() > 0) {
    json["box_rows"] = shape.box_rows();
    json["grids"] = shape.grids();
  } else {
    json["regions"] = shape.regions();
    if (shape.grids().empty()) json["places"] = shape.places();
  }
  for (const Rule& rule : layout.rules) {
    if (!fault_of(rule, shape).empty()) continue;  // a misreading, which nothing can be done with
    const KindInfo& info = rule.kind->info;
    json["rules"].push_back({{"rule", info.name},
                             {"form", info.forms.empty() ? "" : info.forms[rule.form]},
                             {"numbers", rule.numbers},
                             {"cells", rule.cells}});
  }
}

void from_json(const nlohmann::json& json, Layout& layout) {
  const int size = json.at("size");
  const int rows = json.value("box_rows", 0);
  layout = {.shape = rows > 0 ? Shape::overlapping(rows, size / rows, json.at("grids"))
                     : json.contains("places")
                         ? Shape::with_cells(size, json.at("places"), json.at("regions"))
                         : Shape::with_regions(size, json.at("regions")),
            .alphabet = static_cast<Alphabet>(index_of_name(kAlphabetNames, json.at("symbols")))};
  for (const nlohmann::json& rule : json.at("rules")) layout.rules.push_back(stored_rule(rule));
  require_sound_rules(layout);
}

void to_json(nlohmann::json& json, const ToldRules& told) {
  json = {{"text", told.text}, {"marks", nlohmann::json::array()}};
  if (told.kinds) json["rules"] = nlohmann::json::array();
  for (const RuleKind* kind : told.kinds.value_or(std::vector<const RuleKind*>()))
    json["rules"].push_back(kind->info.name);
  for (const auto& [type, spot, kind, form] : told.marks)
    json["marks"].push_back({{"mark", kMarkNames.at(type)},
                             {"spot", spot},
                             {"rule", kind != nullptr ? kind->info.name : ""},
                             {"form", form}});
}

void from_json(const nlohmann::json& json, ToldRules& told) {
  const auto kind_in = [](const std::string& name) {
    if (kind_named(name) == nullptr) throw std::invalid_argument(name);
    return kind_named(name);
  };
  told = {.text = json.at("text")};
  if (json.contains("rules")) {
    told.kinds.emplace();
    for (const nlohmann::json& name : json["rules"]) told.kinds->push_back(kind_in(name));
  }
  for (const nlohmann::json& mark : json.at("marks")) {
    const auto* type = std::ranges::find(kMarkNames, mark.at("mark").get<std::string>());
    if (type == kMarkNames.end()) throw std::invalid_argument("mark");
    const std::string rule = mark.at("rule");
    told.marks.push_back({static_cast<int>(type - kMarkNames.begin()), mark.at("spot"),
                          rule.empty() ? nullptr : kind_in(rule), mark.at("form")});
  }
}

nlohmann::json drawing_json(const Marks& marks) {
  nlohmann::json json = nlohmann::json::array();
  for (const Mark& mark : marks) {
    std::visit([&](const auto& each) { json.push_back(each); }, mark);
    json.back()["type"] = kMarkNames[mark.index()];
  }
  return json;
}

Marks drawing_from(const nlohmann::json& json) {
  const Marks blanks = {mark::Stroke{}, mark::Disc{},    mark::Box{},
                        mark::Cage{},   mark::Shading{}, mark::Label{}};
  Marks marks;
  for (const nlohmann::json& stored : json)
    std::visit([&](auto& each) { stored.get_to(each); },
               marks.emplace_back(blanks[index_of_name(kMarkNames, stored.at("type"))]));
  require_few_marks(marks);
  return marks;
}

}  // namespace lens
