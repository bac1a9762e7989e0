#include "read/drawing/choices.hpp"

namespace lens {

void add_choice(std::vector<MarkChoice::Option> options, Cell near, float max_cost,
                std::vector<MarkChoice>& choices) {
  constexpr float kClearCost = 3.5F;
  std::ranges::stable_sort(options, {}, &MarkChoice::Option::cost);
  MarkChoice choice;
  for (const MarkChoice::Option& option : options) {
    const float cost = option.cost - options[0].cost;
    if (cost <= max_cost && std::ranges::count(choice.options, option.marks, &MarkChoice::Option::marks) == 0)
      choice.options.push_back({option.marks, cost});
  }
  if (std::ranges::all_of(choice.options,
                          [](const MarkChoice::Option& option) { return option.marks.empty(); }))
    return;
  if (choice.options.size() > 1 && choice.options[1].cost < kClearCost) choice.doubtful = {near};
  choices.push_back(std::move(choice));
}

void try_each_doubt(std::vector<float*> logits, int count, const std::function<float(float)>& read) {
  std::ranges::stable_sort(logits, {}, [](const float* logit) { return std::abs(*logit); });
  logits.resize(std::min<std::size_t>(logits.size(), count));
  float spent = 0;
  float least = read(0);
  for (float* logit : logits) {
    *logit = -*logit;
    if (const float cost = read(spent + std::abs(*logit)); cost < least) {
      least = cost;
      spent += std::abs(*logit);
    } else {
      *logit = -*logit;
    }
  }
}

Colour Palette::snap(const cv::Vec3f& bgr) {
  const auto distance = [&](const cv::Vec3f& other) { return cv::norm(bgr - other); };
  if (known_.empty() || distance(std::ranges::min(known_, {}, distance)) > same_levels_)
    known_.push_back(bgr);
  cv::Vec3f nearest = std::ranges::min(known_, {}, distance);
  const auto [least, most] = std::minmax({nearest[0], nearest[1], nearest[2]});
  if (most - least < grey_levels_) nearest = cv::Vec3f::all((least + most) / 2);
  const cv::Vec3b levels = nearest;
  return {levels[2], levels[1], levels[0]};
}

}  // namespace lens
