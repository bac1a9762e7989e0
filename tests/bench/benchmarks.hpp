#pragma once

#include <filesystem>
#include <vector>

// Each prints its figures, and throws if an answer that it timed was wrong. docs/figures.md describes them.
namespace lens::bench {

void measure_accuracy(const std::filesystem::path& data);
void measure_stress(const std::filesystem::path& font_list, int pages, int first_seed);
void measure_kinds(const std::filesystem::path& font_list, int pages, int first_seed);
void measure_pencil_notes(const std::filesystem::path& font_list, int pages, int first_seed);
void measure_traps(int pages, int first_seed);
// Both take the seeds from `first_seed` up to, but not including, `end_seed`.
void measure_variant_traps(int first_seed, int end_seed);
void write_variant_traps(int first_seed, int end_seed, const std::filesystem::path& folder);
void measure_calibration(const std::filesystem::path& data, const std::filesystem::path& font_list, int pages,
                         int first_seed);
void measure_rules_texts(int texts, int first_seed);
void measure_handwriting(const std::filesystem::path& data);
void measure_vision_speed();
void measure_clip_speed(const std::filesystem::path& data);
void measure_solver_speed(const std::filesystem::path& data);
void measure_variant_solving();
void measure_links(const std::filesystem::path& data);
void measure_hint_speed(const std::filesystem::path& data);
void measure_generator(int seeds);
void measure_pointing(int clips, int first_seed);
void measure_techniques(const std::filesystem::path& data);
void measure_window(const std::filesystem::path& data);
void measure_start_up();
void measure_key_latency();
void measure_memory_over_an_hour();
void measure_large_inputs();
void measure_sudden_ends();

void measure_long_lists();

// A file in `folder` for each grid in each picture.
void save_evidence_of(const std::vector<std::string>& pictures, const std::filesystem::path& folder);
// Prints a line for each file. `rules` are as for --rules.
void replay_evidence(const std::vector<std::string>& files, const std::vector<std::string>& rules);

}  // namespace lens::bench
