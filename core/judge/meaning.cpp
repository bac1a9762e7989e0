#include "judge/meaning.hpp"

#include <algorithm>
#include <functional>

#include "judge/cheapest_ways.hpp"
#include "judge/families.hpp"
#include "judge/words/colour_names.hpp"
#include "puzzle/rules/list.hpp"

namespace lens {
namespace {

// These only put the senses of a family in order; they are not odds.
constexpr float kCostByLook[] = {0, 0.25F, 0.5F};
constexpr float kCostOfNothing = 1;
constexpr float kCostOfAssuming = 2;
constexpr float kCostOfLeavingOut = 0.6F;

// One thing that a family may stand for: a candidate, or with none, nothing.
struct Sense {
  const Family* family = nullptr;
  const Family::Candidate* candidate = nullptr;
  std::optional<int> number;  // that the words give its clues
  float cost = 0;
  bool is_confirmed = true;
  std::optional<int> run_length;  // as in Statement
  bool is_decoration = false;     // on the user's word
  std::vector<Sense> besides;     // what the same marks mean too
};

Sense sense_of(const Family& family, const Family::Candidate& candidate, std::optional<int> number = {}) {
  return {&family, &candidate, number, kCostByLook[static_cast<int>(candidate.look)]};
}

bool allows(const Statement& statement, const Family::Candidate& candidate) {
  return statement.kind == candidate.kind && statement.form.value_or(candidate.form) == candidate.form &&
         (candidate.figure.empty() || statement.figures.empty() ||
          std::ranges::count(statement.figures, candidate.figure) > 0);
}

bool adds_to_others(const Sense& sense) {
  return sense.candidate != nullptr && sense.candidate->kind->info.adds_to_others;
}

// `first` with all of `more` besides.
Sense together(Sense first, std::span<const Sense> more) {
  first.besides.insert(first.besides.end(), more.begin(), more.end());
  return first;
}

bool names_colour_of(const Statement& statement, const Family& family) {
  return ((statement.is_of_every_clue && statement.colours.empty()) ||
          std::ranges::any_of(
              statement.colours,
              [&](const std::string& name) { return words::goes_by(family.colour, name); })) &&
         std::ranges::any_of(family.candidates,
                             [&](const auto& candidate) { return allows(statement, candidate); });
}

void add_sense(const Family& family, const Family::Candidate& candidate, const Statement& statement,
               std::vector<Sense>& senses) {
  // A bare name, as in "Whispers: neighbours differ by 3", says less than what follows it.
  const auto known = std::ranges::find(senses, &candidate, &Sense::candidate);
  if (known != senses.end() && !known->number) known->number = statement.number;
  if (known != senses.end() && !known->run_length) known->run_length = statement.run_length;
  if (known == senses.end() || (statement.number && known->number != statement.number))
    senses.emplace_back(sense_of(family, candidate, statement.number)).run_length = statement.run_length;
}

// If a statement names the family's colour, those that name none count only for its usual look. A colour that
// no marks have counts as none, since print and setters' eyes differ.
std::vector<Sense> stated_senses(const Family& family, const Families& all, const Testimony& testimony) {
  const bool is_named = std::ranges::any_of(
      testimony.statements, [&](const Statement& each) { return names_colour_of(each, family); });
  std::vector<Sense> senses;
  for (const Statement& statement : testimony.statements) {
    const bool names_this = names_colour_of(statement, family);
    if (!names_this &&
        std::ranges::any_of(all.list, [&](const Family& each) { return names_colour_of(statement, each); }))
      continue;
    for (const Family::Candidate& candidate : family.candidates) {
      if (allows(statement, candidate) &&
          (names_this || !is_named || candidate.look == Suggestion::Look::kUsual ||
           candidate.kind->info.adds_to_others))
        add_sense(family, candidate, statement, senses);
    }
  }
  return senses;
}

// As for "green lines are both whispers and renbans". Where no colour is named, the rules are more likely
// those of different lines, unless all lines look alike. The same goes for numbers beside the grid.
bool is_given_several_rules(const Family& family, const std::vector<Sense>& stated, const Families& all,
                            const Testimony& testimony) {
  const auto named = std::ranges::count_if(stated, [&](const Sense& sense) {
    return std::ranges::any_of(testimony.statements, [&](const Statement& each) {
      return allows(each, *sense.candidate) && names_colour_of(each, family);
    });
  });
  const auto has_candidate = [](const RuleKind& kind) {
    return [&kind](const Family& each) {
      return std::ranges::count(each.candidates, &kind, &Family::Candidate::kind) > 0;
    };
  };
  const auto is_alike = has_candidate(has_candidate(kinds::xsum())(family) ? kinds::xsum() : kinds::renban());
  return stated.size() > 1 && is_alike(family) &&
         (named == std::ssize(stated) || (named == 0 && std::ranges::count_if(all.list, is_alike) == 1));
}

// What adds to others holds together with each other sense. "Lines" and "circles" may mean only those that
// have no other.
std::vector<Sense> with_additions(std::vector<Sense> senses, const std::vector<Sense>& additions) {
  if (additions.empty()) return senses;
  if (senses.empty()) {
    Sense all = together(additions[0], std::span(additions).subspan(1));
    all.cost = 0;
    return {all};
  }
  const std::string_view figure = additions[0].candidate->figure;
  std::vector<Sense> all;
  for (Sense& sense : senses) {
    all.push_back(together(sense, additions));
    sense.cost += kCostOfLeavingOut;
  }
  if (figure == "line" || figure == "circle" || figure == "square")
    all.insert(all.end(), senses.begin(), senses.end());
  return all;
}

std::vector<Sense> senses_of(const Family& family, const Families& all, const Testimony& testimony) {
  std::vector<Sense> stated = stated_senses(family, all, testimony);
  std::vector<Sense> additions;
  std::ranges::copy_if(stated, std::back_inserter(additions), adds_to_others);
  std::erase_if(stated, adds_to_others);
  if (is_given_several_rules(family, stated, all, testimony)) {
    Sense every = together(stated[0], std::span(stated).subspan(1));
    every.cost = 0;
    stated.insert(stated.begin(), std::move(every));
  }
  stated = with_additions(std::move(stated), additions);
  if (!stated.empty() && testimony.has_text) return stated;
  std::vector<Sense> senses;
  bool looks_usual = false;
  for (const Family::Candidate& candidate : family.candidates) {
    if (testimony.rules_out(candidate.kind) || (candidate.kind->info.needs_naming && !testimony.told))
      continue;
    Sense& sense = senses.emplace_back(sense_of(family, candidate));
    // Where the text speaks of that kind, it has said which marks are of it.
    const bool is_stated = std::ranges::count(testimony.statements, candidate.kind, &Statement::kind) > 0;
    looks_usual |= candidate.look == Suggestion::Look::kUsual;
    sense.is_confirmed = testimony.told || (candidate.look == Suggestion::Look::kUsual && !is_stated);
    if (!sense.is_confirmed) sense.cost += kCostOfAssuming;
  }
  // Setters give lines any colour, but they keep to the usual figures.
  if (looks_usual && !family.is_of_lines)
    std::erase_if(senses, [](const Sense& sense) {
      return !sense.is_confirmed && sense.candidate->look != Suggestion::Look::kUsual;
    });
  // Setters decorate with lines, and a text that states rules would have stated theirs.
  const bool is_decoration = family.is_of_lines && testimony.has_text && !testimony.told &&
                             !testimony.statements.empty() && testimony.unknown_sentences.empty();
  for (Sense& sense : senses) sense.cost += is_decoration ? kCostOfNothing : 0;
  senses.push_back({.family = &family,
                    .cost = is_decoration ? 0 : kCostOfNothing,
                    .is_confirmed = !looks_usual || (testimony.has_text && !testimony.told)});
  // A heading or a text that may be cut off need not speak of these marks at all.
  std::erase_if(senses, [&](const Sense& sense) {
    return std::ranges::count(stated, sense.candidate, &Sense::candidate) > 0;
  });
  for (Sense& sense : senses) sense.cost += stated.empty() ? 0 : kCostOfLeavingOut;
  senses.insert(senses.begin(), stated.begin(), stated.end());
  std::ranges::stable_sort(senses, {}, &Sense::cost);
  return senses;
}

std::optional<Sense> told_sense(const Family& family, const Testimony& testimony, const Marks& marks,
                                const Shape& shape) {
  for (const MarkMeaning& told : testimony.marks) {
    if (!is_about(told, family, marks, shape)) continue;
    if (told.kind == nullptr) return Sense{.family = &family, .is_decoration = true};
    for (const Family::Candidate& candidate : family.candidates) {
      if (candidate.kind == told.kind && candidate.form == told.form) return sense_of(family, candidate);
    }
  }
  return std::nullopt;
}

// Which marks are mere parts of the clues that these senses make, as a bulb is.
std::vector<bool> parts_under(const std::vector<const Sense*>& senses, const Families& families,
                              const Marks& marks) {
  std::vector<bool> is_part(marks.size());
  for (const Sense* sense : senses) {
    if (sense->candidate == nullptr) continue;
    for (const int index : sense->candidate->suggestions) {
      for (const int mark : std::span(families.suggestions[index].marks).subspan(1)) is_part[mark] = true;
    }
  }
  return is_part;
}

// By family. One that is made of parts of other clues has only what adds to them.
std::vector<std::vector<Sense>> senses_by_family(const Families& families, const Testimony& testimony,
                                                 const Marks& marks, const Shape& shape) {
  std::vector<std::vector<Sense>> all;
  std::vector<const Sense*> likeliest;
  all.reserve(families.list.size());
  for (const Family& family : families.list) {
    const std::optional<Sense> told = told_sense(family, testimony, marks, shape);
    all.push_back(told ? std::vector{*told} : senses_of(family, families, testimony));
    likeliest.push_back(&*std::ranges::min_element(all.back(), {}, &Sense::cost));
  }
  const std::vector<bool> is_part = parts_under(likeliest, families, marks);
  for (std::vector<Sense>& senses : all) {
    const Family& family = *senses[0].family;
    if (!std::ranges::all_of(family.marks, [&](int mark) { return is_part[mark]; })) continue;
    std::vector<Sense> additions = stated_senses(family, families, testimony);
    std::erase_if(additions, std::not_fn(adds_to_others));
    senses = with_additions({{.family = &family}}, additions);
  }
  return all;
}

// The rule for each run of that many cells along its line.
std::vector<Rule> runs_of(const Rule& rule, std::optional<int> length) {
  if (!length || *length < 2 || std::ssize(rule.cells) <= *length) return {rule};
  std::vector<Rule> runs;
  for (auto start = rule.cells.begin(); rule.cells.end() - start >= *length; ++start)
    runs.emplace_back(rule).cells.assign(start, start + *length);
  return runs;
}

void add_drawn_rules(const std::vector<const Sense*>& senses, const Families& families, const Marks& marks,
                     Meaning& meaning) {
  const std::vector<bool> is_part = parts_under(senses, families, marks);
  std::vector<bool> is_explained = is_part;
  for (const int twin : families.twins) is_explained[twin] = true;
  // A cage whose number is a product still keeps its digits apart, but has no sum.
  std::vector<bool> has_lent_number(marks.size());
  std::vector<std::pair<int, const Sense*>> taken;  // by suggestion
  for (const Sense* sense : senses) {
    const Family::Candidate* candidate = sense->candidate;
    if (!sense->is_confirmed)
      meaning.assumptions.push_back({candidate ? candidate->kind : nullptr, sense->family->marks[0]});
    for (const int mark : sense->is_decoration ? sense->family->marks : std::vector<int>())
      is_explained[mark] = true;
    if (candidate == nullptr) continue;
    for (const int index : candidate->suggestions) {
      const Suggestion& suggestion = families.suggestions[index];
      if (!is_part[suggestion.marks[0]] || adds_to_others(*sense)) taken.emplace_back(index, sense);
      if (adds_to_others(*sense) && !sense->number && suggestion.rules[0].number())
        has_lent_number[suggestion.marks[0]] = true;
    }
  }
  std::ranges::sort(taken);
  std::vector<Rule> rules;
  for (const auto& [index, sense] : taken) {
    is_explained[families.suggestions[index].marks[0]] = true;
    for (const int mark : families.suggestions[index].leans_on) is_explained[mark] = true;
    for (Rule rule : families.suggestions[index].rules) {
      if (has_lent_number[families.suggestions[index].marks[0]] && !adds_to_others(*sense))
        rule.numbers.clear();
      if (sense->number && (rule.numbers.empty() || adds_to_others(*sense))) rule.numbers = {*sense->number};
      for (Rule& part : runs_of(rule, sense->run_length)) {
        if (fault_of(part, meaning.layout.shape).empty()) rules.push_back(std::move(part));
      }
    }
  }
  meaning.layout.add(std::move(rules));
  for (int index = 0; index < std::ssize(marks); ++index) {
    if (!is_explained[index]) meaning.unexplained.push_back(index);
  }
}

// With the numbers that the words give them, as "All Xs are given" bans only one sum.
std::vector<Rule> named_rules(const RuleKind& kind, const Testimony& testimony) {
  std::vector<Rule> rules;
  for (const Statement& statement : testimony.statements) {
    if (statement.kind != &kind) continue;
    for (Rule rule : kind.when_named()) {
      if (kind.info.needs_naming && statement.form) rule = {&kind, *statement.form};
      if (statement.number) rule.numbers = {*statement.number};
      if (std::ranges::count(rules, rule) == 0) rules.push_back(std::move(rule));
    }
  }
  return rules.empty() ? kind.when_named() : rules;
}

void add_named_rules(const Testimony& testimony, const std::vector<std::vector<Sense>>& senses,
                     Meaning& meaning) {
  for (const RuleKind* kind : testimony.kinds()) {
    if (meaning.layout.has(*kind)) continue;
    std::vector<Rule> rules = named_rules(*kind, testimony);
    std::erase_if(rules, [&](const Rule& rule) { return !fault_of(rule, meaning.layout.shape).empty(); });
    // If some marks could be of a kind that is named, then taking them for anything else needs a reason.
    for (const std::vector<Sense>& choice : senses) {
      const auto is_of_kind = [&](const Sense& sense) {
        return sense.is_confirmed && ((sense.candidate && sense.candidate->kind == kind) ||
                                      std::ranges::any_of(sense.besides, [&](const Sense& other) {
                                        return other.candidate->kind == kind;
                                      }));
      };
      if (!rules.empty() || std::ranges::none_of(choice, is_of_kind)) continue;
      meaning.assumptions.push_back({nullptr, choice[0].family->marks[0]});
      meaning.cost += kCostOfAssuming;
      break;
    }
    meaning.layout.add(std::move(rules));
  }
}

}  // namespace

std::vector<Meaning> meanings_of(const Marks& marks, const Layout& layout, const Testimony& testimony,
                                 int count) {
  Layout allowed = layout;
  std::erase_if(allowed.rules, [&](const Rule& rule) { return testimony.rules_out(rule.kind); });
  const Families families = families_in(marks, allowed, testimony.kinds());
  const std::vector<std::vector<Sense>> senses = senses_by_family(families, testimony, marks, layout.shape);
  std::vector<Way<Sense>> ways(1);
  for (const std::vector<Sense>& choice : senses) extend_ways(ways, choice, count);
  std::vector<Meaning> meanings;
  for (const Way<Sense>& way : ways) {
    Meaning& meaning = meanings.emplace_back(Meaning{allowed, way.cost});
    std::vector<const Sense*> taken = way.taken;
    for (const Sense* sense : way.taken) {
      for (const Sense& other : sense->besides) taken.push_back(&other);
    }
    add_drawn_rules(taken, families, marks, meaning);
    add_named_rules(testimony, senses, meaning);
  }
  std::ranges::stable_sort(meanings, {}, &Meaning::cost);
  return meanings;
}

}  // namespace lens
