#include <CLI/CLI.hpp>
#include <iostream>
#include <opencv2/core.hpp>

#include "benchmarks.hpp"

int main(int argc, char** argv) try {
  using namespace lens::bench;
  cv::setNumThreads(0);
  CLI::App app("Benchmarks of Sudoku Lens; scripts/bench runs them");
  std::string data;
  std::string fonts;
  int pages = 10'000;
  int first_seed = 0;
  app.add_option("--data", data, "Folder with photos/, clips/, puzzles/ and links/");
  app.add_option("--fonts", fonts, "For stress: text file with a font's path on each line");
  app.add_option("--pages", pages,
                 "For stress; traps takes a fifth, notes and calibration a tenth, pointing and each of kinds "
                 "a fiftieth, "
                 "and generator a thousandth for each kind and grade");
  app.add_option("--first-seed", first_seed, "For stress");
  app.add_subcommand("accuracy")->callback([&] { measure_accuracy(data); });
  app.add_subcommand("stress")->callback([&] { measure_stress(fonts, pages, first_seed); });
  app.add_subcommand("kinds")->callback([&] { measure_kinds(fonts, pages / 50, first_seed); });
  app.add_subcommand("notes")->callback([&] { measure_pencil_notes(fonts, pages / 10, first_seed); });
  std::pair<int, int> seeds;
  std::string trap_folder;
  CLI::App* traps = app.add_subcommand("traps");
  CLI::Option* only_variants =
      traps->add_option("--variant-seeds", seeds, "Only the variant pages, from one seed up to another");
  traps->add_option("--write", trap_folder, "Write them and a labels.tsv to this folder, unread")
      ->needs(only_variants);
  traps->callback([&] {
    if (!trap_folder.empty()) return write_variant_traps(seeds.first, seeds.second, trap_folder);
    if (*only_variants) return measure_variant_traps(seeds.first, seeds.second);
    measure_traps(pages / 5, first_seed);
    // Every fourth variant page is a control, and comes on top of the traps.
    measure_variant_traps(first_seed, first_seed + pages / 5 * 4 / 3);
  });
  app.add_subcommand("calibration")->callback([&] {
    measure_calibration(data, fonts, pages / 10, first_seed);
  });
  app.add_subcommand("rules-texts")->callback([&] { measure_rules_texts(pages / 5, first_seed); });
  app.add_subcommand("handwriting")->callback([&] { measure_handwriting(data); });
  app.add_subcommand("vision")->callback(measure_vision_speed);
  app.add_subcommand("clips")->callback([&] { measure_clip_speed(data); });
  app.add_subcommand("solver")->callback([&] { measure_solver_speed(data); });
  app.add_subcommand("variants")->callback(measure_variant_solving);
  app.add_subcommand("links")->callback([&] { measure_links(data); });
  app.add_subcommand("hints")->callback([&] { measure_hint_speed(data); });
  app.add_subcommand("generator")->callback([&] { measure_generator(pages / 1000); });
  app.add_subcommand("pointing")->callback([&] { measure_pointing(pages / 50, first_seed); });
  app.add_subcommand("techniques")->callback([&] { measure_techniques(data); });
  app.add_subcommand("window")->callback([&] { measure_window(data); });
  app.add_subcommand("start")->callback(measure_start_up);
  app.add_subcommand("keys")->callback(measure_key_latency);
  app.add_subcommand("memory")->callback(measure_memory_over_an_hour);
  app.add_subcommand("large")->callback(measure_large_inputs);
  app.add_subcommand("lists")->callback(measure_long_lists);
  app.add_subcommand("ends")->callback(measure_sudden_ends);
  std::vector<std::string> files;
  std::vector<std::string> rules;
  std::string folder;
  CLI::App* observe = app.add_subcommand("observe")->callback([&] { save_evidence_of(files, folder); });
  observe->add_option("pictures", files)->required();
  observe->add_option("--out", folder, "Folder for the evidence")->required();
  CLI::App* replay = app.add_subcommand("replay")->callback([&] { replay_evidence(files, rules); });
  replay->add_option("evidence", files)->required();
  replay->add_option("--rules", rules)->delimiter(',');
  app.require_subcommand();
  for (CLI::App* command : app.get_subcommands({})) command->fallthrough();
  CLI11_PARSE(app, argc, argv);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "lens-bench: " << error.what() << '\n';
  return 1;
}
