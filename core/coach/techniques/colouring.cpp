#include "coach/techniques/strong_links.hpp"
#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

// Cells joined by one value's strong links. The value is in all of one colour and in none of the other.
struct Cluster {
  std::array<Cells, 2> colours;
  std::vector<StrongLink> links;
};

// Takes its links out of `links`.
Cluster grow_cluster(std::vector<StrongLink>& links) {
  Cluster cluster{{links[0].ends[0], Cells()}};
  const auto join = [&](const StrongLink& link) {
    for (int end = 0; end < 2; ++end) {
      for (int colour = 0; colour < 2; ++colour) {
        if (!link.ends[end].within(cluster.colours[colour])) continue;
        cluster.colours[1 - colour] |= link.ends[1 - end];
        cluster.links.push_back(link);
        return true;
      }
    }
    return false;
  };
  for (std::size_t index = 0; index < links.size();) {
    if (join(links[index])) {
      links.erase(links.begin() + static_cast<std::ptrdiff_t>(index));
      index = 0;
    } else {
      ++index;
    }
  }
  return cluster;
}

void add_colouring(const Position& position, Findings& findings, int value, const Cluster& cluster) {
  std::array<Cells, 2> seen;
  for (int colour = 0; colour < 2; ++colour) {
    cluster.colours[colour].for_each([&](int cell) { seen[colour] |= position.peers(cell); });
  }
  const Cells all = cluster.colours[0] | cluster.colours[1];
  const float rating = all.count() <= 6 ? 5.4F : 5.8F;
  const auto add = [&](const Cells& targets, const std::string& argument) {
    if (!targets.any() || !findings.wants(rating, all.count())) return;
    Deduction step(position, "Simple Colouring", rating, all.count());
    for (const StrongLink& link : cluster.links) {
      step.show_places(*link.house, just(value));
      step.links.push_back({{link.ends[0].first(), value}, {link.ends[1].first(), value}, true});
    }
    step.strike(targets, just(value));
    step.look_around(all);
    step.tell("Following the pairs of places for {}, it is either in all of {} or in all of {}. {}, so {}.",
              digit_of(position, value), names_of(position, cluster.colours[0]),
              names_of(position, cluster.colours[1]), argument, step.outcome());
    findings.add(std::move(step));
  };
  for (int colour = 0; colour < 2; ++colour) {
    const Cells clashing = cluster.colours[colour] & seen[colour];
    if (!clashing.any()) continue;
    const int cell = clashing.first();
    add(cluster.colours[colour], fmt::format("But {} sees {}", name_of(position, cell),
                                             name_of(position, (clashing & position.peers(cell)).first())));
  }
  add((seen[0] & seen[1] & position.places(value)) - all,
      "A cell that sees one of each set loses it either way");
}

}  // namespace

void find_colouring(const Position& position, Findings& findings) {
  for (int value = 1; value <= position.size(); ++value) {
    std::vector<StrongLink> links = strong_links(position, value, false);
    while (!links.empty()) {
      const Cluster cluster = grow_cluster(links);
      if (cluster.links.size() > 1) add_colouring(position, findings, value, cluster);
    }
  }
}

}  // namespace lens::coach
