#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "zubda/model.hpp"

namespace zubda {

/// The ceiling on a summary's length. Every limit that is set holds. With none: a fifth of the
/// words, 250 at most and one whole sentence at least, unless the method has its own default.
struct Budget {
  std::optional<std::size_t> sentences{};
  std::optional<std::size_t> words{};
  /// Code points of the joined summary.
  std::optional<std::size_t> chars{};
  /// A share of the words (of the posts, for posts): above 0, and 1 at most.
  std::optional<double> ratio{};
  /// A limit on `length` of the joined summary, for a unit of your own such as a model's tokens.
  std::optional<std::size_t> units{};
  std::function<std::size_t(std::string_view)> length{};

  bool is_set() const { return sentences || words || chars || ratio || units; }
};

enum class Stemming : std::uint8_t {
  none,
  /// Strips inflections and clitics.
  light,
  /// Reduces Arabic words to their roots. Other languages are stemmed as by `light`.
  root,
};

/// What a summary's budget is shared among.
enum class GroupBy : std::uint8_t {
  /// Sections for a long document with headings, topics for documents that tell several stories,
  /// and otherwise none.
  automatic,
  section,
  topic,
  document,
  none,
};

/// Pages from `first` to `last`, inclusive, counted from 1.
struct PageRange {
  std::size_t first = 1;
  std::size_t last = SIZE_MAX;
};

/// Words in UTF-8.
using WordSet = std::set<std::string, std::less<>>;
/// Arabic roots.
using RootList = WordSet;

struct Options {
  Budget budget{};
  /// A name from methods(). When empty: the method of `model`, or else the default method.
  std::string method{};
  /// The method's settings by name, such as {"clusters", "8"}.
  std::map<std::string, std::string, std::less<>> settings{};
  /// Replaces the method's built-in model.
  std::optional<Model> model{};
  /// An ISO 639 code. When empty, it is detected for each document.
  std::string language{};
  /// A question or topic on which to focus the summary.
  std::string query{};
  /// When unset, the method's own choice.
  std::optional<Stemming> stemming{};
  /// Confirms the roots that Stemming::root finds. It works without.
  std::shared_ptr<const RootList> roots{};
  /// List every sentence, each with `selected`.
  bool all = false;
  /// Give each listed sentence's features, if the method has any.
  bool explain = false;
  GroupBy by = GroupBy::automatic;
  /// Only these pages are summarized. When empty, all are.
  std::vector<PageRange> pages{};
  /// Beside the language's own: words after whose full stop a sentence goes on, such as "approx".
  std::shared_ptr<const WordSet> abbreviations{};
  /// Beside the language's own: words that tell nothing of a sentence's subject.
  std::shared_ptr<const WordSet> stop_words{};
  /// Compare by meaning too, with a pretrained model: other words, and other languages.
  bool meaning = false;
  /// A model's name on the hub, or its folder. When empty, the default model.
  std::string meaning_model{};
};

}  // namespace zubda
