#include "read/preformatted.hpp"

#include "base/punctuation.hpp"
#include "read/plain/layout.hpp"

namespace zubda {
namespace {

constexpr std::size_t fewest_prose_letters = 30;
constexpr std::size_t fewest_letters_per_operator = 30;
constexpr std::size_t most_letters_per_sentence = 400;

bool reads_as_prose(std::string_view text) {
  std::size_t letters = 0;
  std::size_t operators = 0;
  std::size_t sentences = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code = next_char(text, at);
    if (is_letter(code)) {
      ++letters;
    } else if (is_one_of(code, U"{}[]();=<_$#\\/|`")) {
      ++operators;
    } else if (is_stop(code) && (code > 0x7F || !is_word_char(char_at(text, at)))) {
      ++sentences;
    }
  }
  return letters >= fewest_prose_letters && letters >= fewest_letters_per_operator * operators &&
         letters <= most_letters_per_sentence * sentences;
}

}  // namespace

void add_preformatted(DocumentBuilder& builder, std::string_view text) {
  if (!reads_as_prose(text)) return builder.add_code(text);
  const Document plain{.text = std::string(text)};
  for (Block& block : infer_blocks(plain.text)) {
    if (block.kind == Block::Kind::title) block.kind = Block::Kind::heading;
    builder.copy_block(plain, block);
  }
}

}  // namespace zubda
