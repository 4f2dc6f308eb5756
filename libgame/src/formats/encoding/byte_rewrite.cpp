#include "formats/encoding/byte_rewrite.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "formats/encoding/decode.hpp"

namespace grotto {
namespace {

constexpr std::string_view kReplacement = "\uFFFD";
// How far from where it stands a changed line's old form is looked for.
constexpr std::size_t kLinesSearched = 16;

using Lines = std::vector<std::string_view>;

struct StoredLine {
  std::string_view bytes;
  std::string_view end;
};

// A file cut up as normalise_lines reads it.
struct StoredText {
  std::string_view marks;
  std::vector<StoredLine> lines;
  std::string_view ctrl_z;
};

StoredText cut_into_lines(std::string_view bytes, const Encoding& encoding) {
  const std::string cr = encode("\r", encoding);
  const std::string lf = encode("\n", encoding);
  const std::size_t unit = encoding.unit;
  StoredText stored;
  std::size_t start = 0;
  while (bytes.substr(start).starts_with(encoding.mark)) start += encoding.mark.size();
  stored.marks = bytes.substr(0, start);
  if (bytes.size() % unit == 0 && bytes.ends_with(encode("\x1A", encoding))) {
    stored.ctrl_z = bytes.substr(bytes.size() - unit);
    bytes.remove_suffix(unit);
  }
  std::size_t after_crs = 0;
  for (std::size_t at = start; at < bytes.size();) {
    after_crs = std::max(after_crs, at);
    while (bytes.substr(after_crs, unit) == cr) after_crs += unit;
    const std::size_t next = bytes.substr(after_crs, unit) == lf ? after_crs + unit : at + unit;
    if (after_crs > at || bytes.substr(at, unit) == lf) {
      stored.lines.push_back({bytes.substr(start, at - start), bytes.substr(at, next - at)});
      start = next;
    }
    at = next;
  }
  if (start < bytes.size()) stored.lines.push_back({bytes.substr(start), {}});
  return stored;
}

// Pairs equal lines in linear time, moved ones too: first the two ends, then each line that stands once in
// both texts, with its neighbours, and then the rest in order (after Heckel, 1978).
class LineMatch {
 public:
  LineMatch(const Lines& old, const Lines& lines)
      : old_(old), lines_(lines), origins_(lines.size()), is_kept_(old.size()) {
    pair_from(0, 0);
    pair_before(old.size(), lines.size());
    struct Unpaired {
      std::vector<std::size_t> old;
      std::vector<std::size_t> now;
    };
    std::unordered_map<std::string_view, Unpaired> by_text;
    for (std::size_t index = 0; index < old.size(); ++index) {
      if (!is_kept_[index]) by_text[old[index]].old.push_back(index);
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (!origins_[index]) by_text[lines[index]].now.push_back(index);
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (origins_[index]) continue;
      const Unpaired& same = by_text[lines[index]];
      if (same.old.size() != 1 || same.now.size() != 1) continue;
      pair_from(same.old.front(), index);
      pair_before(same.old.front(), index);
    }
    for (auto& [text, same] : by_text) {
      std::erase_if(same.old, [&](std::size_t index) { return is_kept_[index]; });
      std::erase_if(same.now, [&](std::size_t index) { return origins_[index].has_value(); });
      for (std::size_t at = 0; at < std::min(same.old.size(), same.now.size()); ++at)
        pair(same.old[at], same.now[at]);
    }
  }

  std::optional<std::size_t> origin_of(std::size_t line) const { return origins_[line]; }
  bool is_gone(std::size_t old) const { return old < old_.size() && !is_kept_[old]; }

 private:
  bool pair(std::size_t old, std::size_t line) {
    if (!is_gone(old) || line >= lines_.size() || origins_[line] || old_[old] != lines_[line]) return false;
    origins_[line] = old;
    is_kept_[old] = true;
    return true;
  }
  void pair_from(std::size_t old, std::size_t line) {
    while (pair(old++, line++)) {
    }
  }
  void pair_before(std::size_t old, std::size_t line) {
    while (old > 0 && line > 0 && pair(--old, --line)) {
    }
  }

  const Lines& old_;
  const Lines& lines_;
  std::vector<std::optional<std::size_t>> origins_;
  std::vector<bool> is_kept_;
};

std::size_t shared_start(std::string_view a, std::string_view b) {
  return to_index(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

// The line that has gone, near `expected`, that begins and ends most like this one.
std::optional<std::size_t> old_form(std::string_view line, std::size_t expected, const Lines& old,
                                    const LineMatch& match) {
  std::optional<std::size_t> best;
  std::size_t most = 0;
  for (std::size_t index = expected - std::min(expected, kLinesSearched); index < expected + kLinesSearched;
       ++index) {
    if (!match.is_gone(index)) continue;
    const auto ends = std::mismatch(line.rbegin(), line.rend(), old[index].rbegin(), old[index].rend());
    const std::size_t shared = shared_start(line, old[index]) + to_index(ends.first - line.rbegin());
    // Rows of a grid are much alike, so the place counts for more, unless there are bytes to be saved.
    const bool has_invalid = line.find(kReplacement) != std::string_view::npos &&
                             old[index].find(kReplacement) != std::string_view::npos;
    const std::size_t likeness = has_invalid ? shared + 2 : index == expected ? 1 : 0;
    if (likeness <= most) continue;
    most = likeness;
    best = index;
  }
  return best;
}

// The parts between one U+FFFD and the next.
Lines valid_parts(std::string_view line) {
  Lines parts;
  for (std::size_t at = line.find(kReplacement); at != std::string_view::npos; at = line.find(kReplacement)) {
    parts.push_back(line.substr(0, at));
    line.remove_prefix(at + kReplacement.size());
  }
  parts.push_back(line);
  return parts;
}

// Each U+FFFD gets back the bytes that it stood for, counting from the start up to the edit, and then from
// the end.
std::string encode_changed(std::string_view line, std::string_view old, std::string_view old_bytes,
                           const Encoding& encoding) {
  if (line.find(kReplacement) == std::string_view::npos) return encode(line, encoding);
  const std::string replacement = encode(kReplacement, encoding);
  Lines stood_for = valid_parts(old);
  stood_for.pop_back();
  for (std::string_view& part : stood_for) {
    old_bytes.remove_prefix(encode(part, encoding).size());
    part = old_bytes.substr(0, old_bytes.starts_with(replacement) ? replacement.size() : encoding.unit);
    old_bytes.remove_prefix(part.size());
  }
  const Lines parts = valid_parts(line);
  const std::size_t before_edit = valid_parts(line.substr(0, shared_start(line, old))).size() - 1;
  std::string bytes = encode(parts.front(), encoding);
  for (std::size_t index = 1; index < parts.size(); ++index) {
    const std::size_t from_end = parts.size() - index;
    bytes += index <= before_edit                         ? stood_for[index - 1]
             : from_end + before_edit <= stood_for.size() ? stood_for[stood_for.size() - from_end]
                                                          : std::string_view(replacement);
    bytes += encode(parts[index], encoding);
  }
  return bytes;
}

}  // namespace

std::string rewrite_bytes(std::string_view old_bytes, std::string_view text, const std::string& file) {
  const std::string old_text = normalise_text(old_bytes);
  if (old_bytes.empty() || starts_with_zero_bytes(old_text)) return std::string(text);
  if (!old_text.empty() && !old_text.ends_with('\n') && text.ends_with('\n')) text.remove_suffix(1);
  const Encoding& encoding = encoding_of(old_bytes);
  const StoredText stored = cut_into_lines(old_bytes, encoding);
  const Lines old = split(old_text, '\n');
  const Lines lines = split(text, '\n');
  const LineMatch match(old, lines);

  const std::string cr = encode("\r", encoding);
  const std::string lf = encode("\n", encoding);
  std::string bytes(stored.marks);
  // A new line ends like the one above it.
  std::string_view end =
      old.empty() || stored.lines.front().end.empty() ? std::string_view(lf) : stored.lines.front().end;
  std::size_t expected = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    std::optional<std::size_t> origin = match.origin_of(index);
    if (origin) {
      bytes += stored.lines[*origin].bytes;
    } else {
      origin = old_form(line, expected, old, match);
      bytes += origin ? encode_changed(line, old[*origin], stored.lines[*origin].bytes, encoding)
                      : encode(line, encoding);
    }
    if (origin) expected = *origin + 1;
    // An LF just after a CR would join it.
    const bool follows_cr = index > 0 && line.empty() && end == cr;
    if (origin && !stored.lines[*origin].end.empty() && !follows_cr) end = stored.lines[*origin].end;
    if (index + 1 < lines.size() || text.ends_with('\n')) bytes += end;
  }
  bytes += stored.ctrl_z;
  require_read_back(file, [&] { return normalise_text(bytes) == text; });
  return bytes;
}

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
