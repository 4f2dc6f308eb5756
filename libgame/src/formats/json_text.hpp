#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace grotto {

// The text as a JSON parser may safely be given it, with every offset unchanged. It need not be valid.
// Throws InputError if it nests too deep or holds too many values. `objects` gains the offset of each `{`.
std::string bounded_json(std::string text, const std::function<Place(std::size_t)>& place_at,
                         std::vector<std::size_t>* objects = nullptr);

}  // namespace grotto
