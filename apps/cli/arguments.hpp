#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/settings.hpp"

namespace grotto {

enum class ExitStatus : std::uint8_t { Done = 0, Impossible = 1, BadInput = 2, Undecided = 3 };

struct Flag {
  std::string_view name;
  // What --help calls its value; empty if it takes none.
  std::string_view value;
  std::string_view help;
  char letter = 0;
};

class Arguments {
 public:
  std::vector<std::string> words;
  // From --set and --seed.
  Overrides settings;

  bool has(const Flag& flag) const { return given_.contains(flag.name); }
  // The last that was given, and all of them.
  std::optional<std::string> text(const Flag& flag) const;
  std::vector<std::string> texts(const Flag& flag) const;
  // These throw InputError with the range.
  std::optional<std::int64_t> whole_number(const Flag& flag, std::int64_t least, std::int64_t most) const;
  std::optional<double> seconds(const Flag& flag) const;
  // Throws InputError if any flag but these, --set, --seed and --root was given, since it would have no
  // effect.
  void allow_only(std::initializer_list<Flag> flags, std::string_view command) const;

  void give(const Flag& flag, std::string value) { given_[flag.name].push_back(std::move(value)); }

 private:
  std::map<std::string_view, std::vector<std::string>> given_;
};

inline constexpr Flag kSeedFlag{"seed", "S", "any number or word; it decides every roll of chance"};
inline constexpr Flag kJsonFlag{"json", "", "print JSON"};
inline constexpr Flag kClassFlag{"class", "NAME", "the kind of hero, where the level has classes"};
inline constexpr Flag kShowBordersFlag{"show-borders", "",
                                       "mark zones, boundaries, aggression ranges and doors"};
inline constexpr Flag kThemeFlag{"theme", "NAME", "color, ascii, emoji or table"};
inline constexpr Flag kKeysFlag{"keys", "NAME", "azerty, qwerty or vi"};

struct Program {
  std::string_view name;
  std::string_view usage;
  std::span<const Flag> flags;
  std::function<ExitStatus(const Arguments&)> run;
};

// Reads the command line, answers --help, --version and --settings, and turns errors into exit status 2.
int run_program(const Program& program, int argc, const char* const* argv);

}  // namespace grotto
