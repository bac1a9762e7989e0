#include "judge/words/rules_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>

#include "judge/words/clauses.hpp"
#include "judge/words/examples.hpp"
#include "judge/words/furniture.hpp"
#include "judge/words/prose.hpp"
#include "judge/words/spelling.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace words {
namespace {

using Entry = PhraseBook::Entry;
using Grasp = Remark::Grasp;
using Use = Phrase::Use;

// A rule that a clause states or names.
struct Claim {
  std::size_t sentence = 0;
  const RuleKind* kind = nullptr;
  const Clause* clause = nullptr;
  const Entry* entry = nullptr;  // none for a name

  [[nodiscard]] bool is_only_named() const { return entry == nullptr || entry->use == Use::kHeading; }
};

// A text recogniser makes such a sign of an icon before a heading.
std::vector<Word> without_leading_signs(std::vector<Word> words) {
  const auto first = std::ranges::find_if(words, [](const Word& word) {
    return word.text != "lessthan" && word.text != "morethan" && word.text != "=" && word.text != "^";
  });
  if (first != words.end() && first->is_capitalised) words.erase(words.begin(), first);
  return words;
}

class TextReader {
 public:
  TextReader(int size, int lowest_digit) : book_(PhraseBook::for_digits(size, lowest_digit)), size_(size) {}

  std::vector<Remark> remarks_on(std::string_view text) && {
    for (const Sentence& sentence : sentences_in(text)) read(sentence);
    for (std::size_t sentence = 0; sentence < clauses_.size(); ++sentence) {
      for (const Clause& clause : clauses_[sentence]) gather_claims(sentence, clause);
    }
    join_halves();
    apply_waivers();
    drop_vague_claims();
    resort_to_claims();
    for (const Claim& claim : claims_) add_statement(claim);
    for (const Claim& claim : claims_) {
      if (is_contradicted(claim) || is_at_odds_with_modifiers(claim))
        remarks_[claim.sentence].grasp = Grasp::kNotUnderstood;
    }
    for (std::size_t sentence = 0; sentence < clauses_.size(); ++sentence) {
      if (!std::ranges::all_of(clauses_[sentence],
                               [&](const Clause& clause) { return agrees_with_claims(clause); }))
        remarks_[sentence].grasp = Grasp::kNotUnderstood;
    }
    for (const auto& [sentence, example] : examples_) {
      if (is_true_example(sentence, example)) continue;
      remarks_[sentence].grasp = Grasp::kNotUnderstood;
      remarks_[sentence].may_be_a_rule = true;
    }
    return std::move(remarks_);
  }

 private:
  void read(const Sentence& sentence) {
    constexpr std::size_t kLongestSentence = 120;  // in words; it bounds the work
    Remark& remark = remarks_.emplace_back(Remark{std::string(sentence.quote), Grasp::kHarmless});
    std::vector<Clause>& clauses = clauses_.emplace_back(1);
    const Topic before = topic_;
    Tags mentioned;
    if (sentence.words.size() <= kLongestSentence) {
      std::vector<Word> words = in_plain_words(without_leading_signs(sentence.words));
      std::vector<Example> examples = take_examples(words);
      clauses = clauses_in(words, book_, topic_, work_left_);
      const auto is_all_lines = [](const Word& a, const Word& b) {
        return a.text == "all" && b.text == "lines";
      };
      if (std::ranges::adjacent_find(words, is_all_lines) != words.end())
        about_all_lines_.insert(remarks_.size() - 1);
      mentioned = marks_mentioned_in(words, book_, work_left_);
      if (std::ranges::any_of(clauses, &Clause::explains_a_rule) &&
          std::ranges::count(clauses, Clause::Type::kGap, &Clause::type) == 0)
        words_of_rules_.insert(words_of_rules_.end(), words.begin(), words.end());
      // An example may be all that explains a rule which has only been named.
      const bool is_example = words.empty() && !examples.empty();
      if (is_example && !has_explained_a_rule_) clauses = {Clause()};
      for (Example& example : examples) examples_.emplace_back(remarks_.size() - 1, std::move(example));
      has_explained_a_rule_ |= std::ranges::any_of(clauses, &Clause::explains_a_rule);
    }
    if (!sentence.ends_in_colon) topic_.headings = 0;
    const Prose prose = prose_of(sentence.words);
    remark.may_be_a_rule = prose == Prose::kSuspect && !is_furniture(without_leading_signs(sentence.words));
    // Only in English can an unknown word be known to be no word of a rule.
    const bool is_loose =
        std::ranges::any_of(clauses, [&](const Clause& each) { return (each.tags & book_.loose).any(); });
    if (lists_one_parity(sentence.words) || says_more_than_fog(sentence.words) ||
        (is_loose && !is_english(sentence.words)))
      clauses = {Clause()};
    if (std::ranges::count(clauses, Clause::Type::kGap, &Clause::type) > 0) {
      if (prose == Prose::kChatter) clauses.clear();
      remark.grasp = prose == Prose::kChatter ? Grasp::kHarmless : Grasp::kNotUnderstood;
      topic_ = prose == Prose::kChatter ? before : Topic();
      if (mentioned.none() && prose != Prose::kChatter) mentioned = before.tags;
    }
    for (const Clause& clause : clauses) mentioned |= clause.tags;
    remark.about = kinds_with(mentioned);
  }

  [[nodiscard]] std::vector<const RuleKind*> kinds_with(const Tags& tags) const {
    std::vector<const RuleKind*> kinds;
    for (const Entry& entry : book_.entries) {
      if (entry.kind != nullptr && entry.use < Use::kLastResort &&
          (entry.needed & book_.marks & tags).any() && std::ranges::count(kinds, entry.kind) == 0)
        kinds.push_back(entry.kind);
    }
    return kinds;
  }

  void gather_claims(std::size_t sentence, const Clause& clause) {
    // "Thermometers: digits rise or stay the same" states only what follows the colon.
    if (clause.defines_heading && clause.has_claim() && !claims_.empty() &&
        claims_.back().clause->type == Clause::Type::kHeading)
      claims_.pop_back();
    for (const std::vector<const Entry*>& choice : clause.phrases) {
      for (const Entry* entry : choice) {
        if (entry->kind != nullptr && (entry->use == Use::kClaim || entry->use == Use::kHeading))
          claims_.push_back({sentence, entry->kind, &clause, entry});
      }
    }
    const bool only_adds = clause.has_claim() && clause.phrases[0][0]->kind != nullptr &&
                           clause.phrases[0][0]->kind->info.adds_to_others;
    if ((clause.has_claim() && !only_adds) || clause.type == Clause::Type::kNickname) return;
    for (const RuleKind* kind : rule_kinds()) {
      const bool is_new = std::ranges::count(claims_, kind, &Claim::kind) == 0;
      if ((clause.tags & book_.name_tags.at(kind)).any() && (is_new || clause.phrases.empty()))
        claims_.push_back({sentence, kind, &clause});
    }
  }

  [[nodiscard]] bool may_share_clues(const Clause& a, const Clause& b) const {
    const Tags first = a.tags & book_.colours;
    const Tags second = b.tags & book_.colours;
    return first.none() || second.none() || (first & second).any();
  }

  [[nodiscard]] std::vector<Claim> halves(Use use) const {
    std::vector<Claim> found;
    for (std::size_t sentence = 0; sentence < clauses_.size(); ++sentence) {
      for (const Clause& clause : clauses_[sentence]) {
        if (clause.phrases.size() != 1) continue;
        for (const Entry* entry : clause.phrases[0]) {
          if (entry->use == use) found.push_back({sentence, entry->kind, &clause, entry});
        }
      }
    }
    return found;
  }

  void join_halves() {
    const std::vector<Claim> firsts = halves(Use::kFirstHalf);
    for (const Claim& second : halves(Use::kSecondHalf)) {
      const auto first = std::ranges::find_if(firsts, [&](const Claim& each) {
        return each.kind == second.kind && each.entry->form == second.entry->form &&
               may_share_clues(*each.clause, *second.clause);
      });
      if (first != firsts.end())
        claims_.push_back((second.clause->tags & book_.colours).any() ? second : *first);
    }
  }

  // "Digits may repeat" leaves a cage only its sum, or what else is said of it.
  void apply_waivers() {
    for (const Claim& waiver : halves(Use::kWaiver)) {
      const auto is_waived = [&](const Claim& claim) {
        return !claim.kind->info.adds_to_others &&
               (claim.clause->tags & waiver.clause->tags & book_.marks).any();
      };
      if (std::ranges::count(claims_, waiver.kind, &Claim::kind) > 0)
        std::erase_if(claims_, [&](const Claim& claim) { return is_waived(claim) && claim.is_only_named(); });
      for (Claim& claim : claims_) {
        if (is_waived(claim)) claim = {claim.sentence, waiver.kind, claim.clause, waiver.entry};
      }
    }
  }

  // The other claims that are about the same mark as `clause`.
  [[nodiscard]] std::vector<Claim> claims_beside(const Clause& clause) const {
    std::vector<Claim> found;
    std::ranges::copy_if(claims_, std::back_inserter(found), [&](const Claim& claim) {
      return (claim.clause->tags & book_.all).none() &&
             (claim.clause->tags & clause.tags & book_.marks).any();
    });
    return found;
  }

  [[nodiscard]] bool is_vague(const Claim& claim) const {
    if ((claim.clause->tags & book_.colours).any()) return false;
    if (claim.is_only_named()) {
      // A bare name says less than a sentence that tells which marks are meant.
      return claim.kind->info.forms.empty() && std::ranges::any_of(claims_, [&](const Claim& other) {
               return other.kind == claim.kind && (other.clause->tags & book_.colours).any();
             });
    }
    // "All dots are given" is about the colours that the text has dots of.
    const Tags colour = claim.entry->allowed & book_.colours;
    if ((claim.clause->tags & book_.all).none() || colour.count() != 1) return false;
    const std::vector<Claim> others = claims_beside(*claim.clause);
    return !others.empty() && std::ranges::none_of(others, [&](const Claim& other) {
      return other.entry == nullptr || (other.entry->allowed & colour).any();
    });
  }

  void drop_vague_claims() {
    std::vector<Claim> kept;
    std::ranges::copy_if(claims_, std::back_inserter(kept),
                         [&](const Claim& claim) { return !is_vague(claim); });
    claims_ = std::move(kept);
  }

  void resort_to_claims() {
    for (const Claim& claim : halves(Use::kLastResort)) {
      if (!agrees_with_claims(*claim.clause)) claims_.push_back(claim);
    }
  }

  [[nodiscard]] Statement statement_of(const Claim& claim) const {
    Statement statement{claim.kind};
    if (claim.entry != nullptr) statement = {claim.kind, claim.entry->form, claim.entry->number};
    const Tags& tags = claim.clause->tags;
    if (claim.clause->number)
      ((tags & book_.run).any() ? statement.run_length : statement.number) = claim.clause->number;
    statement.is_of_every_clue =
        about_all_lines_.contains(claim.sentence) && (tags & book_.mark_tags.at("line")).any();
    for (const auto& [name, tag] : book_.colour_tags) {
      if ((tags & tag).any()) statement.colours.emplace_back(name);
    }
    for (const auto& [name, tag] : book_.mark_tags) {
      if (claim.kind->info.needs_naming && (tags & tag).any()) statement.figures.push_back(name);
    }
    return statement;
  }

  void add_statement(const Claim& claim) {
    Statement statement = statement_of(claim);
    Remark& remark = remarks_[claim.sentence];
    if (std::ranges::count(remark.statements, statement) == 0)
      remark.statements.push_back(std::move(statement));
    if (remark.grasp == Grasp::kHarmless) remark.grasp = Grasp::kRule;
    remark.may_be_a_rule = true;
  }

  // Nothing tells which clues are meant where two sentences give those of one look different numbers.
  [[nodiscard]] bool is_contradicted(const Claim& claim) const {
    return claim.entry != nullptr && claim.clause->number && (claim.clause->tags & book_.take_values).any() &&
           (claim.clause->tags & book_.run).none() &&
           std::ranges::any_of(claims_beside(*claim.clause), [&](const Claim& other) {
             return other.kind == claim.kind && !other.is_only_named() && other.entry->use == Use::kClaim &&
                    other.entry->form == claim.entry->form &&
                    statement_of(other).number != claim.clause->number &&
                    may_share_clues(*other.clause, *claim.clause);
           });
  }

  // The solver counts values in all arithmetic, and digits wherever they may not repeat. A text may have it
  // otherwise: by its word for them, or by naming the clues that a modifier is for.
  [[nodiscard]] bool is_at_odds_with_modifiers(const Claim& claim) const {
    const auto modifies = [](const Claim& each) {
      return each.kind->modifier({each.kind, each.entry ? each.entry->form.value_or(0) : 0}).has_value();
    };
    if (claim.kind->info.hides != Hides::kNothing || std::ranges::none_of(claims_, modifies)) return false;
    const auto says_values = [&](const Claim& each) {
      return each.kind->info.hides == Hides::kNothing && (each.clause->tags & book_.of_values).any();
    };
    const Tags& tags = claim.clause->tags;
    if (claim.kind->info.reads == Reads::kSameness || (tags & book_.of_repeats).any())
      return says_values(claim);
    Tags purpose;
    for (const std::vector<Clause>& sentence : clauses_) {
      for (const Clause& clause : sentence) {
        if (clause.explains_a_rule() && clause.phrases[0][0]->kind->info.hides != Hides::kNothing)
          purpose |= clause.tags & (book_.marks | book_.colours);
      }
    }
    const Tags colours = purpose & book_.colours;
    if (colours.any() && ((tags & colours).none() || (tags & book_.colours & ~colours).any())) return true;
    if (purpose.any()) return (purpose & tags & book_.marks).none();
    const bool means_digits =
        claim.clause->says_digits || ((tags & book_.bare).none() && !says_values(claim));
    return !claim.is_only_named() && means_digits && std::ranges::any_of(claims_, says_values);
  }

  // The solver takes an area for a colour under yin-yang, and for a region elsewhere.
  [[nodiscard]] bool speaks_of_other_areas(const Clause& clause) const {
    const bool has_colours = std::ranges::any_of(claims_, [&](const Claim& claim) {
      return claim.kind == &kinds::yin_yang() && (claim.clause->tags & book_.by_colour).none();
    });
    return (clause.tags & (has_colours ? book_.by_region : book_.by_colour)).any();
  }

  // Those that were last made of the marks and colours that it mentions.
  std::vector<Claim> claims_shown_by(std::size_t sentence, const Example& example) {
    Tags mentioned = marks_mentioned_in(example, book_, work_left_);
    for (const auto& [name, tag] : book_.colour_tags) {
      if (std::ranges::count(example, name, &Word::text) > 0) mentioned |= tag;
    }
    std::vector<Claim> found = claims_;
    const auto narrow_to = [&](const auto& is_meant) {
      if (std::ranges::any_of(found, is_meant)) std::erase_if(found, std::not_fn(is_meant));
    };
    for (const Tags& sort : {book_.marks, book_.colours})
      narrow_to([&](const Claim& claim) { return (claim.clause->tags & mentioned & sort).any(); });
    narrow_to([&](const Claim& claim) { return (claim.clause->tags & book_.all).none(); });
    narrow_to([&](const Claim& claim) { return claim.sentence <= sentence; });
    if (found.empty()) return found;
    const std::size_t last = std::ranges::max(found, {}, &Claim::sentence).sentence;
    narrow_to([&](const Claim& claim) { return claim.sentence == last; });
    return found;
  }

  bool is_true_example(std::size_t sentence, const Example& example) {
    if (!has_only_known_words(example, words_of_rules_)) return false;
    const std::vector<Claim> shown = claims_shown_by(sentence, example);
    if (shown.empty()) return illustrates(example, {}, false, size_);
    return std::ranges::any_of(shown, [&](const Claim& claim) {
      return illustrates(example, statement_of(claim), (claim.clause->tags & book_.valued).any(), size_);
    });
  }

  // An aside has to be true of a rule that the text states for those marks.
  [[nodiscard]] bool agrees_with_claims(const Clause& clause) const {
    const auto has_own_numbers = [&](const Claim& claim) {
      return claim.clause->number || (claim.clause->tags & book_.valued).any();
    };
    // Nothing says which pairs are banned where the clues have other numbers than the usual.
    if ((clause.tags & book_.all).any() && std::ranges::any_of(claims_beside(clause), has_own_numbers))
      return false;
    if (speaks_of_other_areas(clause)) return false;
    const auto is_backed = [&](const Entry* entry) {
      return entry->kind == nullptr || entry->use == Use::kClaim || entry->use == Use::kHeading ||
             std::ranges::any_of(claims_, [&](const Claim& claim) {
               const bool is_other_modifier = entry->kind->info.hides == Hides::kModifiers && entry->form &&
                                              claim.entry != nullptr && claim.entry->form != entry->form;
               return claim.kind == entry->kind && !is_other_modifier &&
                      may_share_clues(*claim.clause, clause);
             });
    };
    return std::ranges::all_of(clause.phrases, [&](const std::vector<const Entry*>& choice) {
      return std::ranges::any_of(choice, is_backed);
    });
  }

  const PhraseBook& book_;
  int size_;
  long work_left_ = 20'000'000;  // under a second, and several times what long texts need
  Topic topic_;
  bool has_explained_a_rule_ = false;
  std::vector<Remark> remarks_;
  std::vector<std::vector<Clause>> clauses_;  // by sentence
  std::vector<Claim> claims_;
  std::set<std::size_t> about_all_lines_;                  // sentences
  std::vector<Word> words_of_rules_;                       // of the sentences that explain one
  std::vector<std::pair<std::size_t, Example>> examples_;  // each with its sentence
};

}  // namespace
}  // namespace words

std::vector<Remark> read_rules_text(std::string_view text, int size, int lowest_digit) {
  constexpr std::size_t kLongestText = 20'000;
  if (text.empty()) return {};
  if (text.size() > kLongestText)
    return {{fmt::format("more than {} letters", kLongestText), Remark::Grasp::kNotUnderstood}};
  return words::TextReader(size, lowest_digit).remarks_on(text);
}

}  // namespace lens
