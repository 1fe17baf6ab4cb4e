#include "features/social_markup.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/char_class.hpp"
#include "base/unicode.hpp"

namespace zubda {
namespace {

bool in_name(char byte) { return absl::ascii_isalnum(byte) || byte == '_'; }

std::size_t skip(std::string_view text, std::size_t at, auto belongs) {
  while (at < text.size() && belongs(text[at])) ++at;
  return at;
}

/// The end of a name such as "news", "news.example.org" or "news@example.org".
std::size_t name_end(std::string_view text, std::size_t at) {
  at = skip(text, at, in_name);
  while (at + 1 < text.size() && (text[at] == '.' || text[at] == '@') && in_name(text[at + 1])) {
    at = skip(text, at + 1, in_name);
  }
  return at;
}

bool starts_link(std::string_view name, std::string_view rest) {
  // Retweets are often cut off inside their link.
  if (name.starts_with("ht") && std::string_view("https").starts_with(name)) {
    return name.size() >= 4 || rest.starts_with("…") || rest.starts_with(" ...");
  }
  if (rest.starts_with("://") || name.starts_with("www.")) return true;
  if (!rest.starts_with('/')) return false;
  const std::size_t dot = name.rfind('.');
  return dot != std::string_view::npos && name.size() - dot > 2 &&
         std::ranges::all_of(name.substr(dot + 1), absl::ascii_islower);
}

std::optional<Markup> markup_of_name(std::string_view text, Span span) {
  const std::string_view name = text.substr(span.start, span.end - span.start);
  const std::string_view rest = text.substr(span.end);
  const auto link_from = [&](std::size_t start) {
    return Markup{Markup::Kind::link, {start, skip(text, span.end, absl::ascii_isgraph)}};
  };
  // A link may follow a word without a space.
  if (const std::size_t scheme = rest.starts_with("://") ? name.rfind("http") : name.size();
      scheme < name.size()) {
    return link_from(span.start + scheme);
  }
  if (starts_link(name, rest)) return link_from(span.start);
  if (name.starts_with("RT@")) return Markup{Markup::Kind::retweet, {span.start, span.start + 2}};
  if ((name == "RT" && !is_letter(char_at(rest, 0)) && !is_letter(char_before(text, span.start))) ||
      ((name == "rt" || name == "Rt" || name == "MT") && rest.starts_with(" @"))) {
    return Markup{Markup::Kind::retweet, span};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Markup> next_markup(std::string_view text, std::size_t from) {
  for (std::size_t at = from; at < text.size();) {
    if (in_name(text[at])) {
      const Span name{at, name_end(text, at)};
      if (const auto found = markup_of_name(text, name)) return found;
      at = name.end;
      continue;
    }
    if (text[at] == '@' && at + 1 < text.size() && in_name(text[at + 1])) {
      return Markup{Markup::Kind::mention, {at, name_end(text, at + 1)}};
    }
    if (text[at] == '&') {
      for (const std::string_view entity : {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"}) {
        if (text.substr(at).starts_with(entity)) {
          return Markup{Markup::Kind::entity, {at, at + entity.size()}};
        }
      }
    }
    ++at;
  }
  return std::nullopt;
}

std::string with_markup_masked(std::string text) {
  for_each_markup(text, [&](const Markup& markup) {
    std::fill(text.data() + markup.span.start, text.data() + markup.span.end, markup_mask);
  });
  return text;
}

}  // namespace zubda
