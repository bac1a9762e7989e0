// Writes labelled crops for training, cut by the same code that the program reads with.

#include <CLI/CLI.hpp>
#include <iostream>

#include "handwriting_samples.hpp"
#include "photo_cells.hpp"
#include "record_files.hpp"
#include "synth/random_photo.hpp"

int main(int argc, char** argv) try {
  CLI::App app("Writes labelled crops for training");
  std::string output;
  std::string font_list;
  std::string script_font_list;
  std::string digits;
  std::vector<std::string> photo_sets;
  int pages = 0;
  int variant_pages = 0;
  int sheets = 0;
  int views = 1;
  std::uint64_t seed = 0;
  app.add_option("--out", output, "Start of the names of the files of records")->required();
  app.add_option("--seed", seed);
  auto* fonts = app.add_option("--fonts", font_list, "Text file with a font's path on each line");
  auto* hands = app.add_option("--digits", digits, "Folder of handwritten digits");
  auto* scripts =
      app.add_option("--script-fonts", script_font_list, "The same for fonts that imitate handwriting");
  app.add_option("--pages", pages, "Synthetic pages")->needs(fonts, hands, scripts);
  app.add_option("--variant-pages", variant_pages, "The same with variants' clues")
      ->needs(fonts, hands, scripts);
  app.add_option("--symbol-sheets", sheets, "Sheets of letters and two-digit numbers")
      ->needs(fonts, hands, scripts);
  app.add_option("--photos", photo_sets, "Folders of labelled photos");
  app.add_option("--views", views, "Views of each photo");
  CLI11_PARSE(app, argc, argv);

  cv::setNumThreads(0);
  lens::training::RecordFiles files(output);
  if (!font_list.empty()) {
    const lens::training::Fonts typefaces = lens::synth::read_font_list(font_list);
    const lens::training::Writers writers(digits, lens::synth::read_font_list(script_font_list));
    for (int index = 0; index < pages + variant_pages + sheets; ++index) {
      lens::synth::Dice dice(seed * 1'000'000 + index);
      if (index < pages) {
        write_records(make_plain_page(typefaces, &writers, dice), dice, files);
      } else if (index < pages + variant_pages) {
        write_records(make_variant_page(typefaces, &writers, dice), dice, files);
      } else {
        write_records(lens::training::make_symbol_sheet(typefaces, dice), dice, files);
      }
    }
  }
  for (const std::string& set : photo_sets)
    lens::training::export_photo_cells(set, views, seed++, files.cells);
  for (std::ofstream* file : {&files.cells, &files.small_print, &files.marks}) file->close();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "lens-export-cells: " << error.what() << '\n';
  return 2;
}
