// Changing bytes mostly breaks the syntax. Changing a whole number, word or line reaches what lies behind it.

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed);
// NOLINTEND(readability-identifier-naming)

namespace {

constexpr auto kOddNumbers = std::to_array<const char*>({"0", "1", "2", "3", "5", "-1", "99", "255", "1024",
                                                         "65535", "1000000", "2147483647", "-2147483648",
                                                         "4294967296", "9223372036854775807", "0.5", "1e9"});

enum class Unit : std::uint8_t { Number, Word, Line };

struct Token {
  std::size_t begin = 0;
  std::size_t size = 0;
};

bool belongs(Unit unit, char symbol) {
  const auto byte = static_cast<unsigned char>(symbol);
  if (unit == Unit::Number) return std::isdigit(byte) != 0;
  return unit == Unit::Word ? std::isalpha(byte) != 0 || symbol == '_' : symbol != '\n';
}

std::vector<Token> tokens_of(const std::string& text, Unit unit) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!belongs(unit, text[at])) continue;
    if (at == 0 || !belongs(unit, text[at - 1])) tokens.push_back({at});
    ++tokens.back().size;
  }
  return tokens;
}

}  // namespace

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  std::minstd_rand roll(seed);
  const auto unit = static_cast<Unit>(roll() % 2 == 0 ? 0 : 1 + roll() % 2);
  std::string text(data, data + size);
  const std::vector<Token> tokens = tokens_of(text, unit);
  if (tokens.empty() || roll() % 3 == 0) return LLVMFuzzerMutate(data, size, most);
  const Token victim = tokens[roll() % tokens.size()];
  const Token donor = tokens[roll() % tokens.size()];
  const bool is_odd = unit == Unit::Number && roll() % 4 != 0;
  text.replace(victim.begin, victim.size,
               is_odd ? kOddNumbers[roll() % kOddNumbers.size()] : text.substr(donor.begin, donor.size));
  const std::size_t kept = std::min(text.size(), most);
  std::copy_n(text.begin(), kept, data);
  return kept;
}
