#include "support/variant_traps.hpp"

#include "support/trap_plan.hpp"

namespace lens::test {

VariantTrap make_variant_trap(std::uint32_t seed) {
  synth::Dice dice(9'500'000'000ULL + seed);  // far from the training pages' seeds
  const bool is_control = seed % 4 == 3;
  const std::size_t turn = is_control ? seed / 4 : seed - seed / 4;
  const TrapPlan plan = turn % 2 == 0 ? plan_worded_trap(turn / 2, is_control, dice)
                                      : plan_hidden_trap(turn / 2, is_control, dice);
  return {plan.family, plan.detail, is_control, picture_of(plan, dice), plan.solution, plan.bait};
}

}  // namespace lens::test
