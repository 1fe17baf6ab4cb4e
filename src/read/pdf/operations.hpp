#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace zubda {

/// A number as PDF and poppler write them, without an exponent. Several times as fast as
/// from_chars.
inline float decimal_value(std::string_view text) {
  constexpr std::size_t most_digits = 15;
  std::int64_t digits = 0;
  std::int64_t scale = 1;
  bool in_fraction = false;
  for (const char byte : text.substr(0, most_digits)) {
    in_fraction |= byte == '.';
    if (byte < '0' || byte > '9') continue;
    digits = 10 * digits + (byte - '0');
    if (in_fraction) scale *= 10;
  }
  return static_cast<float>(text.starts_with('-') ? -digits : digits) / static_cast<float>(scale);
}

/// Splits a content stream (ISO 32000-1, 7.8.2) into operators and their operands, decoding
/// nothing. libqpdf's tokenizer copies each token, and would take half as long as pdftotext does.
class OperationReader {
 public:
  explicit OperationReader(std::string_view content) : content_(content) {}

  /// The next operator; empty at the end.
  std::string_view next() {
    operands_.clear();
    for (std::string_view token = next_token(); !token.empty(); token = next_token()) {
      if (token == "ID") skip_inline_image();
      if (is_operator(token)) return token;
      if (operands_.size() < most_operands) operands_.push_back(token);
    }
    return {};
  }

  /// Numbers, names, strings, and the brackets of arrays and dictionaries, as they are written.
  const std::vector<std::string_view>& operands() const { return operands_; }

 private:
  enum class Byte : std::uint8_t { regular, space, delimiter };

  static constexpr std::size_t most_operands = 64;

  static Byte kind_of(char byte) {
    static constexpr auto kinds = [] {
      std::array<Byte, 256> table{};
      for (const int space : {0, 9, 10, 12, 13, 32}) table[space] = Byte::space;
      for (const char mark : std::string_view("()<>[]{}/%")) table[mark] = Byte::delimiter;
      return table;
    }();
    return kinds[static_cast<unsigned char>(byte)];
  }

  static bool is_operator(std::string_view token) {
    if (token[0] == '\'' || token[0] == '"') return true;
    return token[0] >= 'A' && kind_of(token[0]) == Byte::regular && token.size() <= 3;
  }

  std::string_view next_token() {
    while (at_ < content_.size() && (kind_of(content_[at_]) == Byte::space || content_[at_] == '%'))
      at_ = content_[at_] == '%' ? content_.find_first_of("\r\n", at_) : at_ + 1;
    if (at_ >= content_.size()) return {};
    const std::size_t start = at_++;
    const char first = content_[start];
    if (first == '(') {
      skip_string();
    } else if (first == '<') {
      at_ = content_.substr(at_).starts_with('<')
                ? at_ + 1
                : std::min(content_.find('>', at_), content_.size()) + 1;
    } else if (first == '/' || kind_of(first) == Byte::regular) {
      while (at_ < content_.size() && kind_of(content_[at_]) == Byte::regular) ++at_;
    }
    return content_.substr(start, at_ - start);
  }

  void skip_string() {
    for (std::size_t depth = 1; depth > 0 && at_ < content_.size(); ++at_) {
      if (content_[at_] == '(') ++depth;
      if (content_[at_] == ')') --depth;
      if (content_[at_] == '\\') ++at_;
    }
  }

  void skip_inline_image() {
    while ((at_ = content_.find("EI", at_)) != std::string_view::npos) {
      at_ += 2;
      if (at_ == content_.size() ||
          (kind_of(content_[at_]) == Byte::space && kind_of(content_[at_ - 3]) == Byte::space)) {
        return;
      }
    }
  }

  std::string_view content_;
  std::size_t at_ = 0;
  std::vector<std::string_view> operands_;
};

}  // namespace zubda
