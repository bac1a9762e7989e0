#include "formats/parts_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/grid_json.hpp"

namespace lens {
namespace {

int part_field(const Json& grid, const char* key) {
  return small_number(grid["part"].contains(key) ? grid["part"][key] : Json(), key);
}

std::vector<const Json*> parts_with(const Json& grid, const Json& grids) {
  std::vector<const Json*> parts;
  for (const Json& other : grids) {
    if (other.contains("part") && part_field(other, "puzzle") == part_field(grid, "puzzle"))
      parts.push_back(&other);
  }
  return parts;
}

// Copies a field with a symbol for each cell. `cells` are those of the whole that the part has.
void copy_symbols(const Json& part, const char* key, const std::vector<Cell>& cells, const Shape& shape,
                  std::string& whole) {
  const std::string symbols = text_field(part, key);
  if (!symbols.empty() && symbols.size() != cells.size())
    throw std::runtime_error(fmt::format("`{}` has {} cells, not {}", key, symbols.size(), cells.size()));
  for (std::size_t index = 0; index < symbols.size(); ++index) {
    char& symbol = whole[cells[index]];
    if (symbols[index] == '.' || symbols[index] == '0') continue;
    if (symbol != '.' && symbol != symbols[index])
      throw std::runtime_error(
          fmt::format("two grids that overlap differ in {}", shape.name_of(cells[index])));
    symbol = symbols[index];
  }
}

}  // namespace

bool is_first_part(const Json& grid, const Json& grids) {
  return parts_with(grid, grids).front() == &grid;
}

Json joined_parts(const Json& grid, const Json& grids) {
  Json whole =
      grid.contains("whole") && grid["whole"].is_object() ? grid["whole"] : Json{{"variant", "samurai"}};
  whole["status"] = text_field(grid, "status");
  const Shape shape = read_layout_json(whole).shape;
  if (shape.size() != Shape().size()) throw std::runtime_error("each `part` must be a 9x9 grid");
  whole["notes"] = Json::object();
  const Shape single;
  std::vector<Place> missing = shape.grids();
  std::string givens(shape.cell_count(), '.');
  std::string entries = givens;
  for (const Json* part : parts_with(grid, grids)) {
    const Place origin{part_field(*part, "row"), part_field(*part, "column")};
    if (std::erase(missing, origin) == 0)
      throw std::runtime_error("a `part` is not at a free place of its puzzle");
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < single.cell_count(); ++cell) {
      cells.push_back(*shape.cell_at(origin + single.place_of(cell)));
      if (part->contains("notes") && (*part)["notes"].contains(single.name_of(cell)))
        whole["notes"][shape.name_of(cells.back())] = (*part)["notes"][single.name_of(cell)];
    }
    copy_symbols(*part, "givens", cells, shape, givens);
    copy_symbols(*part, "entries", cells, shape, entries);
  }
  if (!missing.empty())
    throw std::runtime_error(
        fmt::format("it is only a part of a puzzle; give all {} grids together", shape.grids().size()));
  whole["givens"] = givens;
  whole["entries"] = entries;
  return whole;
}

}  // namespace lens
