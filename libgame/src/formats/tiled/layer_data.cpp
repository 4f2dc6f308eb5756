#include "formats/tiled/layer_data.hpp"

#include <fmt/core.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <limits>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

using Bytes = std::vector<unsigned char>;

Bytes from_base64(std::string_view spaced) {
  namespace boosts = boost::archive::iterators;
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text(spaced);
  std::erase_if(
      text, [](char symbol) { return symbol == '=' || symbol == ' ' || symbol == '\n' || symbol == '\t'; });
  Bytes bytes(text.size() * 3 / 4);
  try {
    std::copy_n(boosts::transform_width<boosts::binary_from_base64<const char*>, 8, 6>(text.data()),
                bytes.size(), bytes.begin());
  } catch (const boosts::dataflow_exception&) {
    throw LayerError(fmt::format("holds '{}', which is not base64",
                                 excerpt(std::string_view(text).substr(text.find_first_not_of(kDigits)))));
  }
  return bytes;
}

[[noreturn]] void fail_to_inflate(bool overflows, std::size_t most) {
  if (!overflows) throw LayerError("has compressed data that is cut short or damaged");
  throw LayerError(
      fmt::format("decompresses to more than the limit of {} cells that its size sets", most / sizeof(Gid)));
}

Bytes inflate_zlib_or_gzip(const Bytes& packed, std::size_t most) {
  constexpr int kDetectHeader = 32;
  Bytes bytes(most + 1);
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + kDetectHeader) != Z_OK) throw std::bad_alloc();
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(bytes.size());
  const int status = inflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (status != Z_STREAM_END || bytes.size() > most) fail_to_inflate(bytes.size() > most, most);
  return bytes;
}

Bytes inflate_zstd(const Bytes& packed, std::size_t most) {
  Bytes bytes(most);
  const std::size_t size = ZSTD_decompress(bytes.data(), most, packed.data(), packed.size());
  if (ZSTD_isError(size) != 0) fail_to_inflate(ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall, most);
  bytes.resize(size);
  return bytes;
}

Bytes decompress(Bytes packed, std::string_view compression, std::size_t most) {
  if (compression.empty()) return packed;
  if (compression == "zlib" || compression == "gzip") return inflate_zlib_or_gzip(packed, most);
  if (compression == "zstd") return inflate_zstd(packed, most);
  throw LayerError(fmt::format("has the compression '{}', not zlib, gzip or zstd", excerpt(compression)));
}

std::vector<Gid> little_endian_gids(const Bytes& bytes) {
  if (bytes.size() % sizeof(Gid) != 0) throw LayerError("is cut short in the middle of a cell");
  std::vector<Gid> gids(bytes.size() / sizeof(Gid));
  for (std::size_t at = 0; at < bytes.size(); ++at)
    gids[at / sizeof(Gid)] |= Gid{bytes[at]} << (8 * (at % sizeof(Gid)));
  return gids;
}

}  // namespace

Gid parse_gid(std::string_view text) {
  const auto number = parse_integer(text);
  if (number && *number >= 0 && *number <= std::numeric_limits<Gid>::max()) return static_cast<Gid>(*number);
  throw LayerError(fmt::format("holds '{}', which is not a tile id", excerpt(trim(text))));
}

std::vector<Gid> decode_cells(const EncodedCells& encoded, std::size_t expected) {
  if (encoded.encoding == "base64") {
    return little_endian_gids(
        decompress(from_base64(encoded.text), encoded.compression, expected * sizeof(Gid)));
  }
  if (encoded.encoding != "csv")
    throw LayerError(fmt::format("has the encoding '{}', not csv or base64", excerpt(encoded.encoding)));
  std::vector<Gid> gids;
  for (std::string_view rest = trim(encoded.text); !rest.empty();) {
    if (gids.size() == expected)
      throw LayerError(fmt::format("has more than the {} cells that its size needs", expected));
    gids.push_back(parse_gid(take_until(rest, ',')));
  }
  return gids;
}

}  // namespace grotto
