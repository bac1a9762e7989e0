#include "support/evidence_file.hpp"

#include <fstream>

#include "library/puzzle_json.hpp"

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

}  // namespace nlohmann

namespace lens {

void to_json(nlohmann::json& saved, const Shape& shape) {
  saved = Layout{shape};
}

void from_json(const nlohmann::json& saved, Shape& shape) {
  shape = saved.get<Layout>().shape;
}

void to_json(nlohmann::json& saved, const MarkChoice::Option& option) {
  saved = {{"marks", drawing_json(option.marks)}, {"cost", option.cost}};
}

void from_json(const nlohmann::json& saved, MarkChoice::Option& option) {
  option = {drawing_from(saved.at("marks")), saved.at("cost")};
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

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GivensOption, odds, cost, is_restored)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ShapeOption, shape, cost)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MarkChoice, options, doubtful, unlisted_cost, mended)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaptionText, text, is_legible)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PictureEvidence, other_shapes, ink, captions, is_examined,
                                   is_shape_assumed, has_foreign_symbols, has_unread_marks, is_dark_theme,
                                   is_view_poor, may_be_misplaced, shares_boxes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Evidence, layout, givens, marks, picture, heading, told,
                                   confirmed_sentences, is_being_edited, unknown_keys, names_rules,
                                   is_unconfirmed, setters_solution)

namespace test {

constexpr int kEvidenceVersion = 1;

void save_evidence(const Evidence& evidence, const std::filesystem::path& file) {
  nlohmann::json saved = evidence;
  saved["version"] = kEvidenceVersion;
  std::ofstream out(file);
  if (!(out << saved << '\n' << std::flush)) throw std::runtime_error("cannot write " + file.string());
}

Evidence load_evidence(const std::filesystem::path& file) {
  const nlohmann::json saved = nlohmann::json::parse(std::ifstream(file));
  if (saved.at("version") != kEvidenceVersion)
    throw std::runtime_error(file.string() + " has another version");
  return saved;
}

}  // namespace test
}  // namespace lens
