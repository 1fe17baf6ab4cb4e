#include "train/auto/kinds.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace zubda {
namespace {

constexpr std::size_t fewest_for_a_kind = 10;
/// Even a measure that a corpus never varies, such as its lack of headings, varies in its genre.
constexpr float least_spread = 0.2F;

struct StyleMoments {
  void add(const Style& style, double weight) {
    for (std::size_t i = 0; i < style.size(); ++i) {
      sums[i] += weight * style[i];
      squares[i] += weight * style[i] * style[i];
    }
    total += weight;
  }

  TextKind kind(std::string_view name, std::string_view language) const {
    TextKind kind{std::string(name), std::string(language), {}, {}};
    for (std::size_t i = 0; i < sums.size(); ++i) {
      const double mean = sums[i] / total;
      kind.means[i] = static_cast<float>(mean);
      kind.spreads[i] = static_cast<float>(
          std::sqrt(squares[i] / total - mean * mean + least_spread * least_spread));
    }
    return kind;
  }

  std::array<double, style_names.size()> sums{};
  std::array<double, style_names.size()> squares{};
  double total = 0;
};

}  // namespace

std::vector<TextKind> fit_kinds(std::span<const LabelledText* const> texts) {
  std::map<std::string_view, std::vector<const LabelledText*>> corpora;
  for (const LabelledText* text : texts) corpora[text->example.corpus].push_back(text);
  std::erase_if(corpora,
                [](const auto& corpus) { return corpus.second.size() < fewest_for_a_kind; });
  if (corpora.size() < 2) return {};
  std::vector<TextKind> kinds(1);
  StyleMoments all;
  for (const auto& [name, members] : corpora) {
    StyleMoments own;
    std::map<std::string_view, std::size_t> languages;
    for (const LabelledText* text : members) {
      const Style style = style_of(text->profile);
      own.add(style, 1);
      all.add(style, 1 / static_cast<double>(members.size()));
      ++languages[text->analysis.language];
    }
    const auto commonest =
        std::ranges::max_element(languages, {}, [](const auto& each) { return each.second; });
    kinds.push_back(own.kind(name, commonest->first));
  }
  kinds.front() = all.kind("any", "");
  return kinds;
}

}  // namespace zubda
