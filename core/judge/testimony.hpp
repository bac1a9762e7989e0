#pragma once

#include "judge/words/rules_text.hpp"
#include "puzzle/evidence.hpp"

namespace lens {

// All that is said of a puzzle's rules, by its setter and by the user.
struct Testimony {
  Testimony() = default;
  // The user's rules text takes the place of the setter's. Captions count only where there is
  // neither.
  explicit Testimony(const Evidence& evidence);

  std::optional<std::vector<const RuleKind*>> told;  // as in ToldRules
  std::vector<MarkMeaning> marks;                    // likewise
  bool has_text = false;                             // which states every rule, as a caption may not
  std::vector<Remark> remarks;
  std::vector<Remark>
      remarks_of_title;               // where the format names the rules, these can only cast doubt on them
  std::vector<Statement> statements;  // of those kinds that the user has not ruled out
  // Those that may change a rule and that the user has not confirmed. An illegible one may be empty.
  std::vector<CaptionText> unknown_sentences;

  // Those sentences of a picture that are set as titles, and the kinds of rule that the others state.
  std::vector<std::string> titles;
  std::vector<const RuleKind*> described;

  // A title, often a pun, changes nothing where the text under it states every rule of `layout`.
  [[nodiscard]] bool is_a_mere_name(const std::string& sentence, const Layout& layout) const;
  [[nodiscard]] bool rules_out(const RuleKind* kind) const;
  // Every kind that the user names, or else that the text does.
  [[nodiscard]] std::vector<const RuleKind*> kinds() const;
};

}  // namespace lens
