#include "cli/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "base/text.hpp"
#include "cli/program_names.hpp"
#include "cli/settings_list.hpp"
#include "storage/files.hpp"

namespace grotto {
namespace {

namespace po = boost::program_options;

constexpr Flag kSetFlag{"set", "NAME=VALUE", "change a setting; give it as often as needed"};
constexpr Flag kRootFlag{"root", "DIR", "let a Tiled map take images from beneath this folder"};
constexpr Flag kSettingsFlag{"settings", "", "list every setting"};
constexpr Flag kVersionFlag{"version", "", "print the version"};
constexpr Flag kHelpFlag{"help", "", "print this", 'h'};

Place place_of(const Flag& flag) { return Place::whole(fmt::format("--{}", flag.name)); }

po::options_description described(std::span<const Flag> flags) {
  po::options_description options;
  for (const Flag& flag : flags) {
    const std::string names =
        flag.letter == 0 ? std::string(flag.name) : fmt::format("{},{}", flag.name, flag.letter);
    if (flag.value.empty()) {
      options.add_options()(names.c_str(), "");
    } else {
      options.add_options()(names.c_str(), po::value<std::string>());
    }
  }
  return options;
}

// A word such as -5 is a seed, and no flag.
std::vector<po::option> take_negative_number(std::vector<std::string>& words) {
  if (words.empty() || !words.front().starts_with('-') || !parse_integer(words.front())) return {};
  po::option number;
  number.value = {words.front()};
  number.original_tokens = number.value;
  words.erase(words.begin());
  return {number};
}

std::vector<po::option> tokens_of(const Program& program, std::span<const Flag> flags, int argc,
                                  const char* const* argv) {
  const po::options_description options = described(flags);
  const Place place = Place::whole(std::string(program.name));
  try {
    // Without abbreviations, a flag added later cannot break a script.
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    return po::command_line_parser(argc, argv)
        .options(options)
        .style(style)
        .extra_style_parser(take_negative_number)
        .run()
        .options;
  } catch (const po::unknown_option& error) {
    std::vector<std::string> spelt;
    for (const Flag& flag : flags) spelt.push_back(fmt::format("--{}", flag.name));
    const std::string typed = error.get_option_name();
    throw InputError(place, fmt::format("unknown flag '{}'{} ({} --help lists them)", excerpt(typed),
                                        suggestion(typed, {spelt.begin(), spelt.end()}), program.name));
  } catch (const po::error& error) {
    throw InputError(place, fmt::format("{} (see {} --help)", error.what(), program.name));
  }
}

bool is_flag(std::string_view word, std::span<const Flag> flags) {
  const auto is_its_letter = [&](const Flag& flag) { return word == std::string{'-', flag.letter}; };
  return word.starts_with("--") || std::any_of(flags.begin(), flags.end(), is_its_letter);
}

Arguments parse_arguments(const std::vector<po::option>& tokens, std::span<const Flag> flags) {
  Arguments arguments;
  for (const po::option& token : tokens) {
    const std::string value = token.value.empty() ? "" : token.value.front();
    const auto flag = std::find_if(flags.begin(), flags.end(),
                                   [&](const Flag& known) { return known.name == token.string_key; });
    if (flag == flags.end()) {
      arguments.words.push_back(value);
    } else if (token.original_tokens.size() > 1 && is_flag(value, flags)) {
      throw InputError(place_of(*flag), fmt::format("its value is missing: write --{} {} before '{}'",
                                                    flag->name, flag->value, excerpt(value)));
    } else if (flag->name == kSetFlag.name) {
      arguments.settings.assign(value, place_of(kSetFlag));
    } else {
      if (flag->name == kSeedFlag.name) arguments.settings.parse(&Settings::seed, value, place_of(kSeedFlag));
      arguments.give(*flag, value);
    }
  }
  return arguments;
}

void print_help(const Program& program, std::span<const Flag> flags) {
  fmt::print("{}\nFlags:\n", as_installed(program.usage));
  for (const Flag& flag : flags) {
    const std::string letter = flag.letter == 0 ? "" : fmt::format("-{}, ", flag.letter);
    fmt::print("  {:<20} {}\n", fmt::format("{}--{} {}", letter, flag.name, flag.value), flag.help);
  }
}

std::vector<Path> given_roots(const Arguments& arguments) {
  std::vector<Path> folders;
  for (const std::string& name : arguments.texts(kRootFlag)) {
    if (std::error_code error; !std::filesystem::is_directory(name, error))
      throw InputError(
          place_of(kRootFlag),
          fmt::format("'{}' is not a folder; name the one that holds the map's images", printable(name)));
    folders.emplace_back(name);
  }
  return folders;
}

ExitStatus dispatch(const Program& program, int argc, const char* const* argv) {
  std::vector<Flag> flags(program.flags.begin(), program.flags.end());
  flags.insert(flags.end(), {kSeedFlag, kSetFlag, kRootFlag, kSettingsFlag, kVersionFlag, kHelpFlag});
  const Arguments arguments = parse_arguments(tokens_of(program, flags, argc, argv), flags);
  if (arguments.has(kHelpFlag)) {
    print_help(program, flags);
  } else if (arguments.has(kVersionFlag)) {
    fmt::print("{} (Grotto) {}\n", program.name, GROTTO_VERSION);
  } else if (arguments.has(kSettingsFlag)) {
    fmt::print("{}", settings_list());
  } else {
    // A theme that is asked for by name is shown in its colours.
    if (arguments.has(kThemeFlag)) ::unsetenv("NO_COLOR");
    set_roots(given_roots(arguments));
    return program.run(arguments);
  }
  return ExitStatus::Done;
}

}  // namespace

std::optional<std::string> Arguments::text(const Flag& flag) const {
  const auto found = given_.find(flag.name);
  return found == given_.end() ? std::nullopt : std::optional(found->second.back());
}

std::vector<std::string> Arguments::texts(const Flag& flag) const {
  const auto found = given_.find(flag.name);
  return found == given_.end() ? std::vector<std::string>() : found->second;
}

std::optional<std::int64_t> Arguments::whole_number(const Flag& flag, std::int64_t least,
                                                    std::int64_t most) const {
  const auto typed = text(flag);
  if (!typed) return std::nullopt;
  const auto number = parse_integer(*typed);
  if (number && *number >= least && *number <= most) return number;
  throw InputError(place_of(flag), fmt::format("expected a whole number from {} to {}, not '{}'", least, most,
                                               excerpt(*typed)));
}

std::optional<double> Arguments::seconds(const Flag& flag) const {
  const auto typed = text(flag);
  if (!typed) return std::nullopt;
  double number = 0;
  const char* end = typed->data() + typed->size();
  const auto [stop, error] = std::from_chars(typed->data(), end, number);
  if (error == std::errc{} && stop == end && number >= 0 && number <= 1e6) return number;
  throw InputError(place_of(flag),
                   fmt::format("expected seconds, from 0 to 1000000, not '{}'", excerpt(*typed)));
}

void Arguments::allow_only(std::initializer_list<Flag> flags, std::string_view command) const {
  for (const auto& entry : given_) {
    const auto is_it = [&](const Flag& flag) { return flag.name == entry.first; };
    if (is_it(kSeedFlag) || is_it(kRootFlag) || std::any_of(flags.begin(), flags.end(), is_it)) continue;
    throw InputError(Place::whole(fmt::format("--{}", entry.first)),
                     fmt::format("this flag does not go with {}; leave it out", command));
  }
}

int run_program(const Program& program, int argc, const char* const* argv) {
  // A file that outgrows the user's limit should be a failed write, not the end of the program.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const ExitStatus status = dispatch(program, argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
      throw InputError(Place::whole("standard output"), "cannot write to it");
    return static_cast<int>(status);
  } catch (const InputError& error) {
    fmt::print(stderr, "{}\n", as_installed(error.what()));
  } catch (const std::bad_alloc&) {
    fmt::print(stderr, "{}: out of memory; allow it more, or use a smaller level\n", program.name);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}: {}\n", program.name, printable(error.what()));
  }
  return static_cast<int>(ExitStatus::BadInput);
}

}  // namespace grotto
