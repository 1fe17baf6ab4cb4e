#include "group/signs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "base/embedded.hpp"
#include "base/parse.hpp"
#include "text/language.hpp"

namespace zubda {
namespace {

using SignIndex = absl::flat_hash_map<std::string, SignFinder::Entries>;

/// In the order of Sign.
constexpr auto sign_headers = std::to_array<std::string_view>(
    {"[gist]", "[findings]", "[asides]", "[notices]", "[back matter]", "[legal]", "[pointers]",
     "[hedges]", "[changes]"});

/// Entries are analysed as the text is, so that the two have the same terms.
void add_entries(std::string_view file, const Language& language, SignIndex& index) {
  std::vector<Document> entries;
  std::vector<Sign> signs;
  Sign sign = Sign::gist;
  for (const std::string_view line :
       split(find_embedded(fmt::format("data/briefs/{}.txt", file)).value_or(""), "\n")) {
    if (line.starts_with('[')) {
      sign = static_cast<Sign>(std::ranges::find(sign_headers, line) - sign_headers.begin());
    } else if (!line.starts_with('#') && (file == language.code() || sign <= Sign::back_matter)) {
      for (const std::string_view entry : split(line, ","))
        entries.push_back({.text = std::string(entry)});
      signs.resize(entries.size(), sign);
    }
  }
  if (entries.empty()) return;
  const Analysis analysis =
      analyze(entries, {.language = language.code()}, Stemming::light, Unit::whole_document);
  for (std::size_t e = 0; e < entries.size(); ++e) {
    SignFinder::Entry entry{signs[e], {}};
    for (const Token token : analysis.tokens_of(e))
      entry.terms.emplace_back(analysis.terms[token.term]);
    if (!entry.terms.empty()) index[entry.terms.front()].push_back(entry);
  }
}

const SignIndex& index_for(const Language& language) {
  static std::mutex mutex;
  static std::map<const Language*, SignIndex> indices;
  const std::scoped_lock lock(mutex);
  const auto [found, is_new] = indices.try_emplace(&language);
  if (is_new) {
    add_entries(language.code(), language, found->second);
    if (language.code() != "en") add_entries("en", language, found->second);
  }
  return found->second;
}

}  // namespace

SignFinder::SignFinder(const Analysis& analysis, const Language& language) : analysis_(analysis) {
  const SignIndex& index = index_for(language);
  starting_with_.reserve(analysis.terms.size());
  for (const std::string_view term : analysis.terms) {
    const auto found = index.find(absl::string_view(term.data(), term.size()));
    starting_with_.push_back(found == index.end() ? nullptr : &found->second);
  }
}

std::span<const SignMatch> SignFinder::find(std::span<const Token> tokens) {
  matches_.clear();
  const auto term_of = [&](Token token) { return analysis_.terms[token.term]; };
  for (std::uint32_t at = 0; at < tokens.size(); ++at) {
    const Entries* entries = starting_with_[tokens[at].term];
    if (entries == nullptr) continue;
    for (const Entry& entry : *entries) {
      const std::uint32_t end = std::min(tokens.size(), at + entry.terms.size());
      if (std::ranges::equal(tokens.subspan(at, end - at), entry.terms, {}, term_of))
        matches_.push_back({entry.sign, at, end});
    }
  }
  return matches_;
}

}  // namespace zubda
