#include "meaning/tokenizer.hpp"

#include <absl/strings/escaping.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "base/json.hpp"
#include "meaning/character_map.hpp"

namespace zubda::meaning {
namespace {

/// SentencePiece scores an unknown character this far below its rarest piece.
constexpr float unknown_penalty = 10;

/// The normalizer of that type, alone or in a sequence.
std::optional<Json> normalizer_of(const Json& tokenizer, std::string_view type) {
  const std::optional<Json> normalizer = tokenizer.find("normalizer");
  if (!normalizer) return std::nullopt;
  const std::optional<Json> steps = normalizer->find("normalizers");
  for (const Json& step : steps ? steps->array() : std::vector{*normalizer}) {
    if (step.at("type").string() == type) return step;
  }
  return std::nullopt;
}

struct Listing {
  std::vector<std::string_view> texts;
  std::vector<float> scores;
};

Listing list_unigrams(const Json& vocabulary) {
  Listing listing;
  for (const Json& entry : vocabulary.array()) {
    const std::vector<Json> pair = entry.array();
    if (pair.size() != 2) throw Error("a piece of the vocabulary has no score");
    listing.texts.push_back(pair[0].string());
    listing.scores.push_back(static_cast<float>(std::clamp(pair[1].number(), -1e9, 1e9)));
  }
  return listing;
}

Listing list_word_pieces(const Json& vocabulary) {
  const auto members = vocabulary.members();
  Listing listing{.texts = std::vector<std::string_view>(members.size()), .scores = {}};
  for (const auto& [text, piece] : members) {
    if (piece.count() >= members.size()) throw Error("the vocabulary's numbers have gaps");
    listing.texts[piece.count()] = text;
  }
  return listing;
}

Piece piece_named(const Listing& listing, std::string_view name) {
  const auto found = std::ranges::find(listing.texts, name);
  if (found == listing.texts.end()) throw Error("the vocabulary lacks " + std::string(name));
  return found - listing.texts.begin();
}

}  // namespace

void Tokenizer::convert(std::string_view json, std::size_t most_pieces, ArchiveWriter& out) {
  JsonParser parser;
  const Json root = parser.parse(json);
  const Json vocabulary = root.at("model").at("vocab");
  const std::optional<Json> precompiled = normalizer_of(root, "Precompiled");
  const std::optional<Json> bert = normalizer_of(root, "BertNormalizer");

  Settings settings{.is_unigram = vocabulary.is_array()};
  if (!(settings.is_unigram ? precompiled : bert)) {
    throw Error("its tokenizer is neither SentencePiece's unigram model nor BERT's WordPiece");
  }
  Listing listing = settings.is_unigram ? list_unigrams(vocabulary) : list_word_pieces(vocabulary);
  if (listing.texts.size() > most_pieces) throw Error("its tokenizer is for a larger model");
  settings.opening = piece_named(listing, settings.is_unigram ? "<s>" : "[CLS]");
  settings.closing = piece_named(listing, settings.is_unigram ? "</s>" : "[SEP]");
  settings.unknown = piece_named(listing, settings.is_unigram ? "<unk>" : "[UNK]");

  std::string character_map;
  if (settings.is_unigram && precompiled) {
    settings.unknown_score = std::ranges::min(listing.scores) - unknown_penalty;
    const std::string_view coded = precompiled->at("precompiled_charsmap").string();
    if (!absl::Base64Unescape({coded.data(), coded.size()}, &character_map) ||
        !CharacterMap::is_valid(character_map)) {
      throw Error("its tokenizer's character map is damaged");
    }
  } else if (bert) {
    settings.lowers_case = bert->at("lowercase").boolean();
    const std::optional<Json> strips = bert->find("strip_accents");
    settings.strips_accents = strips ? strips->boolean() : settings.lowers_case;
  }
  for (const Json& added : root.at("added_tokens").array()) {
    const std::size_t piece = added.at("id").count();
    if (added.at("special").boolean() && piece < listing.texts.size()) listing.texts[piece] = {};
  }

  out.put_one(settings);
  out.put(Vocabulary::build(listing.texts));
  out.put(listing.scores);
  out.put(character_map);
}

Tokenizer::Tokenizer(ArchiveReader& in)
    : settings_(in.take_one<Settings>()),
      vocabulary_(in.take<Vocabulary::Slot>()),
      scores_(in.take<float>()),
      character_map_(in.take<char>()) {}

float Tokenizer::weight_of(Piece piece) const {
  constexpr float smoothing = 1e-3F;
  if (piece == settings_.unknown) return 0;
  return scores_.empty() ? 1 : smoothing / (smoothing + std::exp(scores_[piece]));
}

std::vector<Piece> Tokenizer::split(std::string_view text, std::size_t most) const {
  std::vector<Piece> pieces;
  if (settings_.is_unigram) {
    split_unigrams(text, most, pieces);
  } else {
    split_word_pieces(text, most, pieces);
  }
  if (pieces.size() > most) pieces.resize(most);
  return pieces;
}

}  // namespace zubda::meaning
