#include "read/ocr/hocr.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/char_class.hpp"
#include "base/parse.hpp"
#include "base/unicode.hpp"
#include "read/decode.hpp"
#include "read/markup.hpp"
#include "read/print/labels.hpp"

namespace zubda {
namespace {

/// Left, top, right, bottom, in pixels.
using PixelBox = std::array<float, 4>;

struct ScannedWord {
  PixelBox box;
  float confidence;
  std::string text{};
};

struct ScannedLine {
  PixelBox box;
  /// Counterclockwise, in degrees.
  float angle;
  float slope;
  /// From the box's bottom left corner; negative upwards.
  float baseline;
  /// From the top of its tall letters to the bottom of its deep ones.
  float height;
  bool right_to_left;
  std::vector<ScannedWord> words{};
};

/// The numbers of a property in a `title` such as "bbox 0 0 9 9; x_size 12". Missing ones are 0.
PixelBox hocr_property(std::string_view title, std::string_view name) {
  constexpr double largest = 1e6;
  PixelBox numbers{};
  for (const std::string_view property : split(title, ";")) {
    const auto parts = split(property, " ");
    if (parts.empty() || parts[0] != name) continue;
    for (std::size_t at = 1; at < std::min(parts.size(), numbers.size() + 1); ++at)
      numbers[at - 1] = std::clamp(parse_number(parts[at]).value_or(0), -largest, largest);
  }
  return numbers;
}

class HocrReader final : public MarkupHandler {
 public:
  void open(const Tag& tag) override {
    const std::string_view kind = tag["class"];
    const std::string_view title = tag["title"];
    const PixelBox box = hocr_property(title, "bbox");
    if (kind == "ocr_page") {
      page = box;
    } else if (kind == "ocr_par") {
      right_to_left_ = tag["dir"] == "rtl";
    } else if (kind == "ocrx_word" && !lines.empty()) {
      lines.back().words.push_back({box, hocr_property(title, "x_wconf")[0]});
      in_word_ = true;
    } else if (tag.name == "span") {
      lines.push_back(line_of(title, box));
      in_word_ = false;
    }
  }

  void text(std::string_view text) override {
    // tesseract puts direction marks around the words of the other direction.
    if (in_word_) lines.back().words.back().text += trim(text);
  }

  void close(std::string_view name) override { in_word_ &= name != "span"; }

  PixelBox page{};
  std::vector<ScannedLine> lines;

 private:
  ScannedLine line_of(std::string_view title, const PixelBox& box) const {
    const float height = std::max(hocr_property(title, "x_size")[0], 1.0F);
    const float angle = hocr_property(title, "textangle")[0];
    if (angle == 0 && title.find("baseline") != std::string_view::npos) {
      const PixelBox baseline = hocr_property(title, "baseline");
      return {box, 0, baseline[0], baseline[1], height, right_to_left_};
    }
    // A turned line has no baseline, and one that runs down an upright page has no angle either.
    const float thickness = std::min(box[2] - box[0], box[3] - box[1]);
    const float ascent = height - hocr_property(title, "x_descenders")[0];
    const bool runs_down = angle == 0 && box[3] - box[1] > box[2] - box[0];
    return {box,    runs_down ? 270 : angle, 0, std::min(ascent - thickness, 0.0F),
            height, right_to_left_};
  }

  bool right_to_left_ = false;
  bool in_word_ = false;
};

/// Of the values, each of which counts as often as its line has words.
float usual_value(const std::vector<ScannedLine>& lines, auto value_of) {
  std::vector<float> values;
  for (const ScannedLine& line : lines)
    values.insert(values.end(), line.words.size(), std::invoke(value_of, line));
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

float mean_confidence(std::span<const ScannedLine> lines) {
  float sum = 0;
  float bytes = 0;
  for (const ScannedLine& line : lines) {
    for (const ScannedWord& word : line.words) {
      sum += word.confidence * static_cast<float>(word.text.size());
      bytes += static_cast<float>(word.text.size());
    }
  }
  return bytes > 0 ? sum / bytes : 0;
}

void turn_upright(ScannedLine& line, const PixelBox& page) {
  const auto turn = [&](PixelBox& box) {
    const auto [left, top, right, bottom] = box;
    const float width = page[2];
    const float height = page[3];
    if (line.angle == 90) box = {height - bottom, left, height - top, right};
    if (line.angle == 180) box = {width - right, height - bottom, width - left, height - top};
    if (line.angle == 270) box = {top, width - right, bottom, width - left};
  };
  turn(line.box);
  for (ScannedWord& word : line.words) turn(word.box);
}

float letter_width(const ScannedLine& line) {
  float width = 0;
  std::size_t letters = 0;
  for (const ScannedWord& word : line.words) {
    width += word.box[2] - word.box[0];
    letters += count_chars(word.text);
  }
  return std::max(width / static_cast<float>(letters), 1.0F);
}

/// Gives lines their places on a straight page, and sizes that are free of the scan's noise.
class Straightener {
 public:
  Straightener(const std::vector<ScannedLine>& lines, float scale)
      : scale_(scale),
        slope_(std::clamp(usual_value(lines, &ScannedLine::slope), -0.2F, 0.2F)),
        height_(usual_value(lines, &ScannedLine::height)),
        letter_width_(usual_value(lines, letter_width)),
        body_size_(height_) {
    // Arabic's tall and deep letters can make a line higher than the step to the next.
    const float step = usual_value(lines, [&](const ScannedLine& line) {
      return &line == lines.data() ? 2 * height_ : std::abs(baseline(line) - baseline((&line)[-1]));
    });
    body_size_ = std::clamp(step / 1.2F, 0.6F * height_, height_);
  }

  /// One line for each stretch between wide gaps.
  void add_lines(const ScannedLine& scanned, std::vector<PageLine>& lines) const {
    constexpr float widest_space = 1.6F;
    const Type type{size(scanned) * scale_};
    const float level = baseline(scanned);
    for (const ScannedWord& word : scanned.words) {
      const float shift = slope_ * level;
      const Placed place{(word.box[0] + shift) * scale_, (word.box[2] + shift) * scale_,
                         level * scale_, type};
      const bool is_first = &word == scanned.words.data();
      if (is_first ||
          (lines.back().gap_to(place) > widest_space * type.size && !is_label(lines.back()))) {
        PageLine line{place, word.text, place.width(), place.width()};
        line.drawn = lines.size();
        line.right_to_left = scanned.right_to_left;
        line.recognized = true;
        lines.push_back(std::move(line));
        continue;
      }
      PageLine& line = lines.back();
      const bool is_unspaced_text = is_ideographic(char_at(word.text, 0)) ||
                                    is_ideographic(char_before(line.text, line.text.size()));
      const bool would_fuse = is_digit(char_at(word.text, 0));
      (line.text += is_unspaced_text && !would_fuse ? "" : " ") += word.text;
      line.left = std::min(line.left, place.left);
      line.right = std::max(line.right, place.right);
    }
  }

 private:
  static bool is_label(const PageLine& line) {
    return std::max(bullet_size(line.text), item_label_size(line.text)) == line.text.size();
  }

  /// Where it would meet the page's left edge.
  float baseline(const ScannedLine& line) const {
    const float middle = (line.box[0] + line.box[2]) / 2;
    return line.box[3] + line.baseline + line.slope * (middle - line.box[0]) - slope_ * middle;
  }

  /// Type is taken for larger or smaller only if its letters' height and width agree on that.
  float size(const ScannedLine& line) const {
    const auto [less, more] =
        std::minmax({line.height / height_, letter_width(line) / letter_width_});
    // Few steps, so that headings of one size come out alike.
    const auto stepped = [](float ratio) { return std::round(ratio * 4) / 4; };
    return body_size_ * (less > 1.15F ? stepped(less) : more < 0.87F ? 0.8F : 1);
  }

  float scale_;
  float slope_;
  float height_;
  float letter_width_;
  float body_size_;
};

}  // namespace

RecognizedPage parse_hocr(std::string hocr) {
  // Such a line is what tesseract makes of a photograph or a rule.
  constexpr float least_confidence = 35;
  constexpr float sheet_length = 792;
  HocrReader reader;
  parse_html(repair_utf8(std::move(hocr)), reader);
  std::vector<ScannedLine>& lines = reader.lines;
  RecognizedPage result{.confidence = mean_confidence(lines)};
  for (ScannedLine& line : lines)
    std::erase_if(line.words, [](const ScannedWord& word) { return word.text.empty(); });
  std::erase_if(lines, [](const ScannedLine& line) {
    return mean_confidence({&line, 1}) < least_confidence;
  });
  if (lines.empty()) return result;

  const float scale = sheet_length / std::max({reader.page[2], reader.page[3], 1.0F});
  result.page.width = reader.page[2] * scale;
  result.page.height = reader.page[3] * scale;
  const float angle = usual_value(lines, &ScannedLine::angle);
  if (angle == 90 || angle == 270) std::swap(result.page.width, result.page.height);
  for (ScannedLine& line : lines) turn_upright(line, reader.page);
  const Straightener straightener(lines, scale);
  for (const ScannedLine& line : lines) {
    std::size_t at = result.page.lines.size();
    straightener.add_lines(line, result.page.lines);
    for (; at < result.page.lines.size(); ++at)
      result.page.lines[at].sideways = line.angle != angle;
  }
  return result;
}

}  // namespace zubda
