// The page only ever gets UTF-8, so this stands in for formats/encoding/decode.cpp, and keeps iconv out of
// it.
#include "formats/encoding/decode.hpp"

namespace grotto {

Encoding encoding_of(std::string_view /*bytes*/) { return {}; }

std::string decode(std::string_view bytes, const Encoding& /*encoding*/) { return std::string(bytes); }

}  // namespace grotto
