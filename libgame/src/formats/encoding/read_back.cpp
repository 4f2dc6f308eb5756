#include "base/diagnostic.hpp"
#include "formats/encoding/byte_rewrite.hpp"

namespace grotto {

void require_read_back(const std::string& file, const std::function<bool()>& is_as_intended) {
  std::string cause = "it would say something else";
  try {
    if (is_as_intended()) return;
  } catch (const InputError& error) {
    cause = error.what();
  }
  throw InputError(Place::whole(file), "nothing was changed, because the new text does not read back (" +
                                           cause +
                                           "); make this change by hand, or in a copy from gc convert");
}

}  // namespace grotto
