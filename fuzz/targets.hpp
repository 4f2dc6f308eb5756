#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/diagnostic.hpp"

namespace grotto::fuzz {

// Gives any bytes to a parser, and uses what comes of them. Anything thrown but InputError is a fault.
struct Target {
  std::string_view name;
  void (*take)(std::string_view bytes);

  // False if the bytes were refused.
  bool accepts(std::string_view bytes) const {
    try {
      take(bytes);
      return true;
    } catch (const InputError&) {
      return false;
    }
  }
};

// The parsers in libgame, and those in the programs.
std::span<const Target> reader_targets();
std::span<const Target> program_targets();

// A save with its checksum put right. The checksum is no secret, so what lies behind it must be safe too.
std::string resealed(std::string_view save);

}  // namespace grotto::fuzz
