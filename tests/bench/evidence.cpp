// Saves what the readers make of pictures, and judges it again.

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "formats/told_rules.hpp"
#include "judge/judge.hpp"
#include "media/picture_file.hpp"
#include "pipeline/page_reader.hpp"
#include "pipeline/pipeline.hpp"
#include "puzzle/words.hpp"
#include "support/evidence_file.hpp"

namespace lens::bench {

void save_evidence_of(const std::vector<std::string>& pictures, const std::filesystem::path& folder) {
  std::filesystem::create_directories(folder);
  PageReader reader({.keeps_evidence = true});
  for (const std::filesystem::path picture : pictures) {
    Pipeline pipeline;
    pipeline.step(load_picture(picture));
    int grid = 0;
    for (const ReadJob& job : pipeline.take_jobs())
      test::save_evidence(*reader.run(job).reading->evidence,
                          folder / fmt::format("{}.{}.json", picture.filename().string(), ++grid));
  }
}

void replay_evidence(const std::vector<std::string>& files, const std::vector<std::string>& rules) {
  for (const std::string& file : files) {
    Evidence evidence = test::load_evidence(file);
    if (!rules.empty()) evidence.told.kinds = kinds_named(rules);
    const Verdict verdict = judge(evidence);
    const Alphabet alphabet = evidence.layout.alphabet;
    fmt::print("{}\t{}\t{}\t{}\t{}\t{}\n", file, status_name(verdict.status),
               variant_name(verdict.guess ? verdict.guess->layout : verdict.puzzle.layout),
               to_text(verdict.solution, alphabet),
               verdict.guess ? to_text(verdict.guess->solution, alphabet) : "", verdict.nodes);
    for (const Doubt& doubt : verdict.account)
      fmt::print("\tdoubt {}\t{}\t{}\n", static_cast<int>(doubt.cause),
                 names_of(evidence.layout.shape, doubt.cells), doubt.advice);
  }
}

}  // namespace lens::bench
