#include <fmt/core.h>

#include "base/limits.hpp"
#include "formats/catalog/art.hpp"
#include "formats/catalog/rows.hpp"

namespace grotto {
namespace {

// Each in the order of its enum.
constexpr std::array<std::string_view, 4> kRoleWords{"fighter", "bench", "merchant", "quest_giver"};
constexpr std::array<std::string_view, 3> kMovementWords{"stand", "roam", "chase"};
constexpr std::array<std::string_view, 3> kDispositionWords{"aggressive", "passive", "harmless"};
constexpr std::array<std::string_view, 4> kAbilityWords{"heal", "sting", "slow", "ranged"};
constexpr std::array<std::string_view, 3> kSpawnPlaceWords{"boss", "target", "zones"};

constexpr int kUsualCreatureHealth = 10;
constexpr int kMostCreatureSpeed = 200;
constexpr int kLongestReach = 16;

KeyNames keys_of(AbilityKind kind) {
  switch (kind) {
    case AbilityKind::Heal: return {"range", "ally"};
    case AbilityKind::Sting: return {"death_chance"};
    case AbilityKind::Slow: return {"steps"};
    case AbilityKind::Ranged: return {"range"};
  }
  return {};
}

KeyNames keys_of(Role role) {
  if (role == Role::Bench) return {};
  if (role == Role::Merchant) return {"sells"};
  return {"level",  "health",      "attack",  "armour",  "speed",      "rest",        "movement", "boundary",
          "radius", "disposition", "range",   "respawn", "experience", "gold",        "points",   "drops",
          "guards", "rare",        "ability", "minions", "phase",      "achievement", "signal",   "reach"};
}

Achievement read_achievement(const Fields& fields) {
  allow_keys(fields, KeyNames{"kills"} + stat_keys());
  Achievement achievement;
  require_number(fields, "kills", achievement.kills, 1);
  read_stats(fields, achievement.bonus);
  return achievement;
}

class CreatureReader {
 public:
  CreatureReader(const Catalog& catalog, CreatureKind& kind, std::vector<Mention>& mentions)
      : catalog_(catalog), kind_(kind), mentions_(mentions) {}

  void read_fighter(const Fields& fields) {
    read_body(fields);
    read_behaviour(fields);
    read_rewards(fields);
    fields.errors().each(read_list(fields, "ability"),
                         [&](const Fields& one) { kind_.abilities.push_back(ability(one)); });
    for (const Fields& one : read_list(fields, "minions")) kind_.minions.push_back(minions(one));
    for (const Fields& one : read_list(fields, "phase", kMostPhases)) kind_.phases.push_back(phase(one));
    if (const std::optional<Fields> one = fields.table("guards")) kind_.guards = guards(*one);
    if (const std::optional<Fields> one = fields.table("rare")) kind_.rarity = rarity(*one);
  }

  void read_wares(const Fields& fields) {
    each_word(fields, "sells", [&](const Word& name) {
      kind_.sells.push_back(item_id(catalog_, name));
      if (catalog_[kind_.sells.back()].price > 0) return;
      throw NameError(name.place,
                      fmt::format("'{}' cannot be sold without a price; give the item one", name.text),
                      {name.text});
    });
  }

 private:
  std::string mention(Mention::Of of, const Word& name) {
    mentions_.push_back({of, kind_.name, name});
    return name.text;
  }

  std::string mention(Mention::Of of, const Fields& fields, std::string_view key) {
    std::string name;
    if (fields.has(key)) fields.attempt([&] { name = mention(of, read_word(fields, key)); });
    return name;
  }

  CreatureKindId fighter_id(const Word& name) const {
    const CreatureKindId id = creature_id(catalog_, name);
    if (catalog_[id].role == Role::Fighter) return id;
    throw NameError(name.place, fmt::format("'{}' cannot be hurt; name a fighter", name.text), {name.text});
  }

  void read_body(const Fields& fields) {
    kind_.health = kUsualCreatureHealth;
    read_number(fields, "level", kind_.level, 1, kMostLevel);
    read_number(fields, "health", kind_.health, 1);
    read_number(fields, "attack", kind_.attack);
    read_number(fields, "armour", kind_.armour);
    read_number(fields, "speed", kind_.speed, 0, kMostCreatureSpeed);
    read_number(fields, "rest", kind_.rest_period);
    read_number(fields, "respawn", kind_.respawn);
    const bool knows_signal = read_choice(fields, "signal", kSignalNames, kind_.signal);
    read_number(fields, "reach", kind_.reach, 1, kLongestReach);
    if (knows_signal && fields.has("reach") && kind_.signal == Signal::None)
      fields.errors().add(fields.place("reach"),
                          "'reach' has no effect unless it signals; add signal = \"cell\"");
  }

  void read_behaviour(const Fields& fields) {
    const bool knows_movement = read_choice(fields, "movement", kMovementWords, kind_.movement);
    for (const std::string_view key : {"boundary", "radius"}) {
      if (!knows_movement || !fields.has(key) || kind_.movement == Movement::Roam) continue;
      fields.errors().add(fields.place(key),
                          fmt::format("'{}' has no effect unless it roams; add movement = \"roam\"", key));
    }
    kind_.boundary = mention(Mention::Of::Zone, fields, "boundary");
    read_number(fields, "radius", kind_.radius, 0, kMaxBoardSide);
    read_choice(fields, "disposition", kDispositionWords, kind_.disposition);
    read_number(fields, "range", kind_.range, 0, kMaxBoardSide);
  }

  void read_rewards(const Fields& fields) {
    read_number(fields, "experience", kind_.experience);
    if (fields.has("points")) read_number(fields, "points", kind_.points.emplace());
    read_range(fields, "gold", kind_.gold);
    if (fields.has("drops"))
      fields.attempt([&] { kind_.drops = table_id(catalog_, read_word(fields, "drops")); });
    for (const Fields& one : read_list(fields, "achievement"))
      kind_.achievements.push_back(read_achievement(one));
  }

  Ability ability(const Fields& fields) const {
    const KeyNames common{"kind", "amount", "every", "chance"};
    const KeyNames special{"range", "ally", "death_chance", "steps"};
    allow_keys(fields, common + special);
    Ability ability;
    ability.kind =
        static_cast<AbilityKind>(fields.choice("kind", {kAbilityWords.begin(), kAbilityWords.end()}));
    allow_keys(fields, common + keys_of(ability.kind), special,
               fmt::format("a {} ability", fields.text("kind")));
    require_number(fields, "amount", ability.amount, 0);
    read_number(fields, "every", ability.every, 1);
    read_number(fields, "chance", ability.chance, 0, kWholePercent);
    read_number(fields, "death_chance", ability.death_chance, 0, kWholePercent);
    if (ability.kind == AbilityKind::Heal) ability.range = 1;
    if (ability.kind == AbilityKind::Ranged || fields.has("range"))
      require_number(fields, "range", ability.range, 1, kMaxBoardSide);
    if (ability.kind == AbilityKind::Slow) require_number(fields, "steps", ability.steps, 1);
    if (fields.has("ally")) ability.ally = fighter_id(read_word(fields, "ally"));
    return ability;
  }

  Minions minions(const Fields& fields) {
    allow_keys(fields, {"creature", "every", "count", "place", "zones", "range", "cap"});
    Minions minions;
    fields.attempt([&] { minions.kind = creature_id(catalog_, read_word(fields, "creature")); });
    require_number(fields, "every", minions.every, 1);
    read_range(fields, "count", minions.count);
    read_number(fields, "range", minions.range, 0, kMaxBoardSide);
    read_number(fields, "cap", minions.cap, 1);
    each_word(fields, "zones",
              [&](const Word& zone) { minions.zones.push_back(mention(Mention::Of::Zone, zone)); });
    if (!minions.zones.empty()) minions.place = SpawnPlace::Zones;
    if (read_choice(fields, "place", kSpawnPlaceWords, minions.place) && !fields.is_faulty("zones") &&
        (minions.place == SpawnPlace::Zones) == minions.zones.empty()) {
      fields.errors().add(fields.place("place"),
                          "place = \"zones\" and a list of 'zones' go together; give both or neither");
    }
    return minions;
  }

  Phase phase(const Fields& fields) {
    allow_keys(fields, {"health", "spawns", "zone", "opens", "says"});
    Phase phase;
    read_number(fields, "health", phase.health_percent, 0, kWholePercent);
    const bool knows_spawns = fields.attempt([&] {
      fields.errors().each(read_counts(fields, "spawns"), [&](const CountedWord& word) {
        phase.spawns.push_back({creature_id(catalog_, word.name), word.count});
      });
    });
    if (knows_spawns && phase.spawns.empty() && !fields.is_faulty("spawns"))
      allow_keys(fields, {"health", "spawns", "opens", "says"}, {"zone"}, "a phase that spawns nothing");
    phase.zone = mention(Mention::Of::Zone, fields, "zone");
    phase.opens = mention(Mention::Of::Door, fields, "opens");
    phase.says = fields.text_or("says");
    return phase;
  }

  Guards guards(const Fields& fields) const {
    allow_keys(fields, {"creature", "count", "window"});
    Guards guards;
    fields.attempt([&] {
      const Word name = read_word(fields, "creature");
      if (name.text == kind_.name)
        throw InputError(name.place, "a creature that guards itself could never be hurt; name another");
      guards.kind = fighter_id(name);
    });
    read_number(fields, "count", guards.count);
    read_number(fields, "window", guards.window);

    return guards;
  }

  Rarity rarity(const Fields& fields) {
    allow_keys(fields, {"after", "kills", "zone"});
    Rarity rarity;
    require_number(fields, "after", rarity.after, 1);
    fields.attempt([&] {
      const std::vector<CountedWord> kills = read_counts(fields, "kills");
      if (kills.empty()) fields.fail("kills", "given, as in kills = { name = 1 }");
      fields.errors().each(kills, [&](const CountedWord& word) {
        rarity.kills.push_back({fighter_id(word.name), word.count});
      });
    });
    rarity.zone = mention(Mention::Of::Zone, fields, "zone");
    return rarity;
  }

  const Catalog& catalog_;
  CreatureKind& kind_;
  std::vector<Mention>& mentions_;
};

}  // namespace

void read_role(const Fields& fields, CreatureKind& kind) {
  read_choice(fields, "role", kRoleWords, kind.role);
}

void read_creature(const Fields& fields, const Catalog& catalog, CreatureKind& kind,
                   std::vector<Mention>& mentions) {
  const KeyNames common = row_keys() + art_keys() + KeyNames{"glyph", "role"};
  const KeyNames special = keys_of(Role::Fighter) + keys_of(Role::Merchant);
  refuse_unknown_keys(fields, common + keys_of(kind.role), special);
  read_row_glyph(fields, kind);
  if (fields.is_faulty("role")) Errors::skip();
  allow_keys(fields, common + keys_of(kind.role), special,
             fmt::format("a creature whose role is \"{}\"", kRoleWords[to_index(kind.role)]));
  CreatureReader reader(catalog, kind, mentions);
  if (kind.role == Role::Fighter) {
    reader.read_fighter(fields);
  } else {
    kind.movement = Movement::Stand;
    kind.disposition = Disposition::Harmless;
    reader.read_wares(fields);
  }
}

}  // namespace grotto
