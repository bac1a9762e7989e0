#include "pipeline/caption_reader.hpp"

#include <fmt/format.h>

#include <sstream>

#include "judge/words/colour_names.hpp"

namespace lens {
namespace {

// A block's lines are only wrapped, unless one is far shorter than the rest or an empty one follows it.
std::string unwrapped(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  std::size_t longest = 0;
  for (std::string line; std::getline(stream, line);)
    longest = std::max(longest, lines.emplace_back(line).size());
  std::string joined;
  for (const std::string& line : lines) joined += line + (2 * line.size() < longest ? "\n" : " ");
  return joined.erase(joined.find_last_not_of(" \n") + 1);
}

// As a setter would have written it, such as "green line: ".
std::string words_for(const Swatch& swatch) {
  constexpr std::string_view kForms[] = {"line", "circle", "square"};
  const Colour colour{swatch.colour[2], swatch.colour[1], swatch.colour[0]};
  for (const std::string_view name :
       {"black", "grey", "green", "blue", "purple", "red", "orange", "yellow", "pink"}) {
    if (words::goes_by(colour, name))
      return fmt::format("{} {}: ", name, kForms[static_cast<int>(swatch.form)]);
  }
  return "this mark: ";
}

}  // namespace

void CaptionReader::add_view(const cv::Mat& picture, const GridMesh& mesh, float quality,
                             const CaptionOptions& options, const std::stop_token& stop, NearbyText& text) {
  const std::vector<TextBlock> blocks = text_blocks_around(picture, mesh, options.blocks);
  const auto sure_blocks = std::ranges::count_if(blocks, &TextBlock::is_surely_text);
  // Words that have left the view still hold.
  const bool is_better = quality * mesh.cell_px() > options.better_view_factor * text.worth;
  if (text.worth > 0 && (sure_blocks < text.sure_blocks || (sure_blocks == text.sure_blocks && !is_better)))
    return;
  text = {.sure_blocks = sure_blocks, .worth = quality * mesh.cell_px()};
  for (const TextBlock& block : blocks) {
    if (stop.stop_requested()) return;
    std::optional<TextRecogniser::Text> read = TextRecogniser::Text{};
    if (!block.pixels.empty()) read = recogniser_.read(block.pixels);
    text.lacks_recogniser |= !read;
    const bool is_legible =
        read && read->confidence >=
                    (block.is_surely_text ? options.least_confidence : options.least_confidence_if_short);
    if (is_legible) {
      text.captions.push_back({(block.swatch ? words_for(*block.swatch) : "") + unwrapped(read->words)});
    } else if (block.is_surely_text) {
      text.captions.push_back({read ? unwrapped(read->words) : "", false});
    }
  }
}

}  // namespace lens
