#include <algorithm>

#include "coach/techniques/strong_links.hpp"
#include "coach/techniques/techniques.hpp"

// Chains that start and end with a strong link, so that one of their ends is true. A loop is several of them.
namespace lens::coach {
namespace {

// A value in one cell, or somewhere in a group of cells.
struct ChainNode {
  struct Strong {
    int to;
    const HouseCells* house;  // null within a cell
  };

  Cells cells;
  int value;
  int cell;      // -1 for a group
  Cells seeing;  // the open cells that see all of `cells`
  std::vector<Strong> strong;
  std::vector<int> weak;
};

class ChainSearch {
 public:
  ChainSearch(const Position& position, Findings& findings, ChainKind kind)
      : position_(position), findings_(findings), kind_(kind) {
    if (kind != ChainKind::kX) {
      position.cells_with_count(2).for_each([&](int cell) {
        const int low = lowest_value(position.candidates(cell));
        const int high = lowest_value(position.candidates(cell) & ~just(low));
        const int first = node_for(Cells::of(cell), low);
        join(first, node_for(Cells::of(cell), high), nullptr);
      });
    }
    for (int value = 1; kind != ChainKind::kXy && value <= position.size(); ++value) {
      for (const StrongLink& link : strong_links(position, value, kind != ChainKind::kAlternating)) {
        const int first = node_for(link.ends[0], value);
        join(first, node_for(link.ends[1], value), link.house);
      }
    }
    const bool weak_in_cells = kind == ChainKind::kAlternating || kind == ChainKind::kGrouped;
    for (ChainNode& node : nodes_) {
      for (int index = 0; index < std::ssize(nodes_); ++index) {
        const ChainNode& other = nodes_[index];
        if (node.value == other.value ? other.cells.within(node.seeing)
                                      : weak_in_cells && node.cell >= 0 && node.cell == other.cell)
          node.weak.push_back(index);
      }
    }
  }

  void run() {
    for (int start = 0; start < std::ssize(nodes_); ++start) search_from(start);
  }

 private:
  // How a search reached a node.
  struct Visit {
    int node;
    int before;  // an earlier visit, or -1
    int length;  // in nodes; at an odd length the node is false
    bool grouped;
    const HouseCells* house;
  };

  int node_for(const Cells& cells, int value) {
    for (int index = 0; index < std::ssize(nodes_); ++index) {
      if (nodes_[index].value == value && nodes_[index].cells == cells) return index;
    }
    nodes_.push_back({cells, value, cells.several() ? -1 : cells.first(), position_.seeing_all(cells)});
    return static_cast<int>(nodes_.size()) - 1;
  }

  void join(int first, int second, const HouseCells* house) {
    nodes_[first].strong.push_back({second, house});
    nodes_[second].strong.push_back({first, house});
  }

  [[nodiscard]] float rating_for(int length, bool grouped) const {
    if (kind_ != ChainKind::kX) return chain_rating(kind_ == ChainKind::kGrouped ? 73 : 70, length + 2);
    return length <= 6   ? (grouped ? 5.7F : 5.4F)
           : length <= 8 ? (grouped ? 6.1F : 5.9F)
                         : chain_rating(66, length);
  }

  // Breadth first, supposing that `start` is false.
  void search_from(int start) {
    std::vector<Visit> visits = {{start, -1, 1, nodes_[start].cell < 0, nullptr}};
    std::vector<bool> reached(2 * nodes_.size());
    reached[2 * start + 1] = true;
    for (int index = 0; index < std::ssize(visits); ++index) {
      const Visit visit = visits[index];
      const auto reach = [&](int node, const HouseCells* house) {
        const std::size_t state = 2 * node + (visit.length + 1) % 2;
        if (reached[state]) return;
        reached[state] = true;
        visits.push_back({node, index, visit.length + 1, visit.grouped || nodes_[node].cell < 0, house});
      };
      if (visit.length % 2 == 1) {
        for (const ChainNode::Strong& link : nodes_[visit.node].strong) reach(link.to, link.house);
        continue;
      }
      if (!findings_.wants(rating_for(visit.length, false), visit.length)) return;
      if (visit.length >= 4 && visit.node >= start) add_chain(visits, index);
      for (const int node : nodes_[visit.node].weak) reach(node, nullptr);
    }
  }

  // The candidates that clash with both ends.
  [[nodiscard]] std::vector<Candidate> targets_of(const ChainNode& first, const ChainNode& last) const {
    std::vector<Candidate> targets;
    if (first.value == last.value) {
      (first.seeing & last.seeing & position_.places(first.value)).for_each([&](int cell) {
        targets.push_back({cell, first.value});
      });
    }
    if (first.cell >= 0 && first.cell == last.cell) {
      for_each_value(position_.candidates(first.cell) & ~just(first.value) & ~just(last.value),
                     [&](int value) {
                       targets.push_back({first.cell, value});
                     });
    }
    for (const auto& [end, other] : {std::pair{&first, &last}, {&last, &first}}) {
      const bool clashes = end->cell >= 0 && end->value != other->value && other->seeing.has(end->cell) &&
                           position_.places(other->value).has(end->cell);
      if (clashes) targets.push_back({end->cell, other->value});
    }
    return targets;
  }

  [[nodiscard]] std::string claim(const ChainNode& node, bool is_true) const {
    const std::string cells = names_of(position_, node.cells, is_true ? "or" : "and");
    return fmt::format("{} {} {}", cells,
                       is_true         ? "is"
                       : node.cell < 0 ? "are not"
                                       : "is not",
                       digit_of(position_, node.value));
  }

  void add_chain(const std::vector<Visit>& visits, int last) {
    const ChainNode& start = nodes_[visits[0].node];
    const ChainNode& end = nodes_[visits[last].node];
    std::vector<Candidate> targets = targets_of(start, end);
    if (targets.empty()) return;
    const int length = visits[last].length;
    const bool grouped = visits[last].grouped;
    const std::string_view name = kind_ == ChainKind::kX    ? "X-Chain"
                                  : kind_ == ChainKind::kXy ? "XY-Chain"
                                                            : "Alternating Inference Chain";
    Deduction step(position_, fmt::format("{}{}", grouped ? "Grouped " : "", name),
                   rating_for(length, grouped), length);
    step.eliminations = std::move(targets);
    std::vector<std::string> claims;
    for (int index = last; index >= 0; index = visits[index].before) {
      const Visit& visit = visits[index];
      const ChainNode& node = nodes_[visit.node];
      step.show(node.cells, just(node.value));
      if (visit.before < 0) break;
      const ChainNode& before = nodes_[visits[visit.before].node];
      const bool strong = visit.length % 2 == 0;
      step.links.push_back({{before.cells.first(), before.value}, {node.cells.first(), node.value}, strong});
      if (!strong) continue;
      claims.push_back(claim(node, true));
      visit.house != nullptr ? step.rely_on(*visit.house, just(node.value)) : step.rely_on(node.cells);
    }
    std::ranges::reverse(step.links);
    std::ranges::reverse(claims);
    step.look_around(start.cells | end.cells);
    step.tell("If {}, then in turn {}. So {}, which means that {}.", claim(start, false), listed(claims),
              &start == &end ? claim(start, true) + " after all"
                             : fmt::format("{} or {}", claim(start, true), claim(end, true)),
              step.outcome());
    findings_.add(std::move(step));
  }

  const Position& position_;
  Findings& findings_;
  ChainKind kind_;
  std::vector<ChainNode> nodes_;
};

}  // namespace

void find_chains(const Position& position, Findings& findings, ChainKind kind) {
  ChainSearch(position, findings, kind).run();
}

}  // namespace lens::coach
