#include "support/evidence_file.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "puzzle/rules/list.hpp"

namespace nlohmann {

template <typename Value>
struct adl_serializer<std::optional<Value>> {
  static void to_json(json& saved, const std::optional<Value>& value) {
    saved = value ? json(*value) : json();
  }
  static void from_json(const json& saved, std::optional<Value>& value) {
    value = saved.is_null() ? std::nullopt : std::optional(saved.get<Value>());
  }
};

template <>
struct adl_serializer<const lens::RuleKind*> {
  static void to_json(json& saved, const lens::RuleKind* kind) { saved = kind->info.name; }
  static void from_json(const json& saved, const lens::RuleKind*& kind) {
    kind = lens::kind_named(saved.get<std::string>());
    if (kind == nullptr) throw std::runtime_error("there is no rule " + saved.dump());
  }
};

}  // namespace nlohmann

namespace lens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Colour, red, green, blue, alpha)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Spot, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, row, column)

namespace mark {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Stroke, spots, colour, width, has_arrowhead)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Disc, centre, diameter, fill, outline, outline_width)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Box, centre, width, height, fill, outline, outline_width, degrees,
                                   has_round_ends)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cage, cells, label)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Shading, cells, colour)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Label, centre, text, height, colour)

// In the order of the variant.
constexpr std::string_view kTypeNames[] = {"stroke", "disc", "box", "cage", "shading", "label"};

void to_json(nlohmann::json& saved, const Mark& mark) {
  std::visit([&](const auto& each) { saved[std::string(kTypeNames[mark.index()])] = each; }, mark);
}

template <std::size_t... Index>
void read_mark(const nlohmann::json& saved, Mark& mark, std::index_sequence<Index...> /*all*/) {
  ((saved.begin().key() == kTypeNames[Index] ? void(saved.front().get_to(mark.emplace<Index>())) : void()),
   ...);
}

void from_json(const nlohmann::json& saved, Mark& mark) {
  read_mark(saved, mark, std::make_index_sequence<std::variant_size_v<Mark>>());
}
}  // namespace mark

void to_json(nlohmann::json& saved, const Shape& shape) {
  saved = {{"size", shape.size()},
           {"box_rows", shape.box_rows()},
           {"grids", shape.grids()},
           {"regions", shape.regions()}};
}

void from_json(const nlohmann::json& saved, Shape& shape) {
  const int size = saved.at("size");
  const int rows = saved.at("box_rows");
  shape = saved.at("grids").size() > 1 ? Shape::overlapping(rows, size / rows, saved["grids"])
                                       : Shape::with_regions(size, saved.at("regions"));
}

// A row of letters for each row of patches, which a person can look at.
void to_json(nlohmann::json& saved, const InkMap& ink) {
  std::vector<std::string> rows(ink.side());
  for (int y = 0; y < ink.side(); ++y) {
    for (int x = 0; x < ink.side(); ++x) rows[y] += static_cast<char>(ink.at(x, y));
  }
  saved = rows;
}

void from_json(const nlohmann::json& saved, InkMap& ink) {
  const std::vector<std::string> rows = saved;
  ink = rows.empty() ? InkMap() : InkMap(static_cast<int>(rows.size()) / InkMap::kPatchesPerCell - 2);
  for (int y = 0; y < ink.side(); ++y) {
    for (int x = 0; x < ink.side(); ++x) ink.set(x, y, static_cast<Patch>(rows.at(y).at(x)));
  }
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rule, kind, form, numbers, cells)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Layout, shape, rules, alphabet)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GivensOption, odds, cost, is_restored)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShapeOption, shape, cost)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MarkChoice::Option, marks, cost)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MarkChoice, options, doubtful, unlisted_cost, mended)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaptionText, text, is_legible)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PictureEvidence, other_shapes, ink, captions, is_examined,
                                   is_shape_assumed, has_foreign_symbols, has_unread_marks, is_dark_theme,
                                   is_view_poor, may_be_misplaced, shares_boxes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Heading, title, author, rules_text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ToldRules, kinds, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Evidence, layout, givens, marks, picture, heading, told,
                                   confirmed_sentences, is_being_edited, unknown_keys, names_rules,
                                   is_unconfirmed, setters_solution)

namespace test {

constexpr int kEvidenceVersion = 1;

void save_evidence(const Evidence& evidence, const std::filesystem::path& file) {
  nlohmann::json saved = evidence;
  saved["version"] = kEvidenceVersion;
  std::ofstream out(file);
  if (!(out << saved << std::endl)) throw std::runtime_error("cannot write " + file.string());
}

Evidence load_evidence(const std::filesystem::path& file) {
  const nlohmann::json saved = nlohmann::json::parse(std::ifstream(file));
  if (saved.at("version") != kEvidenceVersion)
    throw std::runtime_error(file.string() + " has another version");
  return saved;
}

}  // namespace test
}  // namespace lens
