#pragma once

#include "overlay/disclosure.hpp"
#include "pipeline/snapshot.hpp"

namespace lens {

enum class Pen { kPrint, kPlayer, kAnswer, kCorrection };

struct ShownDigit {
  int cell = 0;
  int value = 0;
  Pen pen = Pen::kAnswer;
  bool covers_writing = false;
};

enum class CandidateRole { kPlain, kPlayersNote, kPattern, kSupposed, kEliminated, kEliminatedEarlier };

// All that may be shown of a page. Every picture and text for people is made from this and never from the
// solution, so this is the one place that could give it away.
struct Guidance {
  enum class Tone { kNeutral, kGood, kWrong };

  std::string headline;  // empty unless the page is solved and a mode is chosen
  std::string detail;
  Tone tone = Tone::kNeutral;

  std::vector<ShownDigit> digits;
  std::vector<int> ringed;
  std::vector<int> illegible;
  bool celebrates = false;

  std::vector<int> area;     // where to look
  std::vector<int> pattern;  // the cells of the technique
  std::map<Candidate, CandidateRole> candidates;
  std::vector<Link> links;
  std::vector<Share> shares;
  int stage = 0;  // of the hint, from 0
  int stage_count = 0;
  int stages_to_skip = 0;              // for the end of a long walk-through; 0 if that is not offered
  std::string_view next_stage;         // what one more press would tell; empty at the end
  std::optional<Candidate> placement;  // at the last stage
};

Guidance guide(const GridView& grid, const Disclosure& disclosure);

// A request in Play holds only for the position that it was made for.
Rung rung_in_force(const PageReading& reading, const Disclosure::Requests& asked);

// Such as " r1c3 breaks the thermometer at r1c1.", or nothing.
std::string broken_rules_text(const PageReading& reading);

// Such as "hard (4.2)".
std::string difficulty_text(const Difficulty& difficulty);

// Such as "Classic 9x9" or "Jigsaw Killer 6x6".
std::string kind_text(const Layout& layout);

}  // namespace lens
