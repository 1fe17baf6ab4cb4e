#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "meaning/encoder.hpp"
#include "meaning/tokenizer.hpp"
#include "meaning/weights.hpp"
#include "target.hpp"

/// The input is a text, config.json, tokenizer.json and model.safetensors, parted by form feeds.
void zubda::fuzz::exercise(const std::string& bytes) {
  using namespace zubda::meaning;
  std::string_view rest = bytes;
  std::array<std::string_view, 3> parts;
  for (std::string_view& part : parts) {
    part = rest.substr(0, rest.find('\f'));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
  }
  const auto [text, config, tokenizer_json] = parts;
  if (find_invalid_utf8(text)) return;

  const Shape shape = Shape::from_config(config);
  std::string archive;
  ArchiveWriter out([&](std::string_view more) { archive += more; });
  Tokenizer::convert(tokenizer_json, shape.pieces, out);
  Weights::convert(shape, rest, out);

  ArchiveReader in(archive);
  const Tokenizer tokenizer(in);
  const Weights weights(in);
  std::vector<Piece> pieces = tokenizer.split(text, weights.longest_text() - 1);
  pieces.push_back(tokenizer.closing());
  require(std::ranges::max(pieces) < shape.pieces, "each piece has a vector");
  require(run_encoder(weights, {&pieces, 1}).rows() == std::ssize(pieces), "a vector a piece");
}
