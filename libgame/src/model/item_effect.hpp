#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace grotto {

// What sets an effect off, from its owner's side. To dodge is to be missed by a signalled blow.
enum class Trigger : std::uint8_t { Cast, Strike, Struck, Kill, Dodge };
inline constexpr std::array<std::string_view, 5> kTriggerNames{"cast", "strike", "struck", "kill", "dodge"};

enum class EffectKind : std::uint8_t { Hurt, Slow, Stun, Push, Heal, Mana, Arrows, Teleports };
inline constexpr std::array<std::string_view, 8> kEffectKindNames{"hurt", "slow", "stun",   "push",
                                                                  "heal", "mana", "arrows", "teleports"};

// The rest act on the owner.
constexpr bool acts_on_creatures(EffectKind kind) {
  return kind == EffectKind::Hurt || kind == EffectKind::Slow || kind == EffectKind::Stun ||
         kind == EffectKind::Push;
}

inline constexpr int kLongestHindrance = 250;

struct ItemEffect {
  Trigger trigger{};
  EffectKind kind{};
  // Points, steps or cells.
  int amount = 0;
  // At 0 it takes only the creature that set it off. Otherwise it takes all that are this near the owner,
  // or near the body after a kill.
  int range = 0;
  int chance = 100;
};

}  // namespace grotto
