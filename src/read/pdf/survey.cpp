#include "read/pdf/survey.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <absl/strings/match.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "base/parse.hpp"
#include "read/limits.hpp"
#include "read/pdf/ligatures.hpp"
#include "read/pdf/objects.hpp"
#include "read/pdf/operations.hpp"

namespace zubda {
namespace {

/// ISO 32000-1, 8.3.4.
struct Transform {
  float a = 1, b = 0, c = 0, d = 1, e = 0, f = 0;

  /// This one, and then `then`.
  Transform operator*(const Transform& then) const {
    return {a * then.a + b * then.c,          a * then.b + b * then.d,
            c * then.a + d * then.c,          c * then.b + d * then.d,
            e * then.a + f * then.c + then.e, e * then.b + f * then.d + then.f};
  }
  float area() const { return std::abs(a * d - b * c); }
};

/// Left, bottom, right, top.
using PageBox = std::array<float, 4>;

PageBox within(const PdfObject& box, const PageBox& limits) {
  const auto sides = box.items();
  if (sides.size() != 4) return limits;
  const auto side = [&](int at) { return sides[at].number(); };
  return {std::max(std::min(side(0), side(2)), limits[0]),
          std::max(std::min(side(1), side(3)), limits[1]),
          std::min(std::max(side(0), side(2)), limits[2]),
          std::min(std::max(side(1), side(3)), limits[3])};
}

/// To the coordinates that `pdftotext -cropbox` prints.
Transform page_transform(const PageBox& box, float degrees) {
  const auto [left, bottom, right, top] = box;
  const std::array<Transform, 4> by_quarter{{{1, 0, 0, -1, -left, top},
                                             {0, 1, 1, 0, -bottom, -left},
                                             {-1, 0, 0, 1, right, -bottom},
                                             {0, -1, -1, 0, top, right}}};
  return by_quarter[std::lround(degrees / 90) & 3];
}

/// Weight and slant, which a font tells by its descriptor (9.8) or, more often, by its name.
Type type_of_font(const PdfObject& font) {
  constexpr long italic_flag = 1 << 6;
  constexpr long force_bold_flag = 1 << 18;
  constexpr float semibold = 600;
  const auto descendants = font["/DescendantFonts"].items();
  const PdfObject descriptor = (descendants.empty() ? font : descendants[0])["/FontDescriptor"];
  std::string name = ascii_lower(font["/BaseFont"].name());
  // A subset's name begins with random letters.
  name.erase(0, name.find('+') + 1);
  const auto says = [&](std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](auto word) { return absl::StrContains(name, word); });
  };
  const long flags = std::lround(descriptor["/Flags"].number());
  return {.bold = says({"bold", "black", "heavy", "demi", "-medi", "-bd", "cmbx", "sfbx"}) ||
                  (flags & force_bold_flag) != 0 || descriptor["/FontWeight"].number() >= semibold,
          .italic = says({"ital", "oblique", "cmti", "sfti"}) || (flags & italic_flag) != 0,
          .monospaced = says({"courier", "consolas", "menlo", "cmtt", "sftt", "nimbusmon"}) ||
                        (says({"mono"}) && !says({"monotype"}))};
}

constexpr unsigned operator_code(std::string_view name) {
  unsigned code = 0;
  for (const char byte : name) code = code << 8 | static_cast<unsigned char>(byte);
  return code;
}

class Surveyor {
 public:
  PageSurvey survey(const PdfObject& page) {
    constexpr float far = 1e6;
    const PageBox box = within(inherited(page, "/CropBox"),
                               within(inherited(page, "/MediaBox"), {-far, -far, far, far}));
    state_ = {.to_page = page_transform(box, inherited(page, "/Rotate").number())};
    page_area_ = (box[2] - box[0]) * (box[3] - box[1]);
    page_ = {.marks = {}, .turned = state_.to_page.a == 0, .inked = false};
    follow(page["/Contents"].items(), inherited(page, "/Resources"), 0);
    return std::move(page_);
  }

 private:
  /// The part of the graphics state that matters here.
  struct State {
    Transform to_page;
    Type font{};
    float leading = 0;
    float rise = 0;
    /// Letters that are filled and stroked look bold.
    bool stroked = false;
  };

  /// A page's or a form's instructions, while they are followed.
  struct Drawing {
    PdfObject resources;
    int depth;
    std::string content{};
    std::vector<State> saved{};
    absl::flat_hash_map<std::string_view, Type> fonts{};
    bool edited = false;
  };

  void follow(const std::vector<PdfObject>& streams, const PdfObject& resources, int depth) {
    // A stream costs time even when it is empty, and more when it cannot be read.
    constexpr std::size_t least_bytes = 1000;
    Drawing drawing{resources, depth};
    std::vector<std::size_t> sizes;
    for (const PdfObject& stream : streams) {
      const auto data = bytes_read_ < max_unpacked_bytes ? stream.data() : std::nullopt;
      bytes_read_ += least_bytes + (data ? data->size() : max_stream_bytes / 16);
      if (!data) {
        page_.inked = true;
        return;
      }
      (drawing.content += *data) += '\n';
      sizes.push_back(data->size());
    }
    OperationReader reader(drawing.content);
    for (auto name = reader.next(); !name.empty(); name = reader.next())
      operate(name, reader.operands(), drawing);
    if (!drawing.edited) return;
    // Edits keep the length. Each stream gets its own part back, for other pages may share it.
    for (std::size_t at = 0, start = 0; at < streams.size(); start += sizes[at++] + 1)
      streams[at].set_data(std::string_view(drawing.content).substr(start, sizes[at]));
    page_.edited = true;
  }

  void operate(std::string_view name, std::span<const std::string_view> operands,
               Drawing& drawing) {
    const auto number = [&](std::size_t at) {
      return at < operands.size() ? decimal_value(operands[at]) : 0;
    };
    const auto matrix = [&] {
      return Transform{number(0), number(1), number(2), number(3), number(4), number(5)};
    };
    switch (operator_code(name)) {
      case operator_code("q"):
        if (drawing.saved.size() < max_nesting) drawing.saved.push_back(state_);
        return;
      case operator_code("Q"):
        if (drawing.saved.empty()) return;
        state_ = drawing.saved.back();
        return drawing.saved.pop_back();
      case operator_code("cm"):
        state_.to_page = matrix() * state_.to_page;
        return;
      case operator_code("BT"):
        return start_line({});
      case operator_code("Tm"):
        return start_line(matrix());
      case operator_code("TD"):
        state_.leading = -number(1);
        [[fallthrough]];
      case operator_code("Td"):
        return start_line(Transform{.e = number(0), .f = number(1)} * line_);
      case operator_code("T*"):
        return start_line(Transform{.f = -state_.leading} * line_);
      case operator_code("TL"):
        state_.leading = number(0);
        return;
      case operator_code("Ts"):
        state_.rise = number(0);
        return;
      case operator_code("Tr"):
        state_.stroked = number(0) == 2;
        return;
      case operator_code("Tf"):
        if (!operands.empty()) state_.font = font_named(operands[0], drawing);
        state_.font.size = number(1);
        return;
      case operator_code("'"):
      case operator_code("\""):
        start_line(Transform{.f = -state_.leading} * line_);
        [[fallthrough]];
      case operator_code("Tj"):
      case operator_code("TJ"):
        if (!operands.empty() && !mark_text()) blank(operands[0], name, drawing);
        return;
      case operator_code("BDC"):
        return reverse_actual_text(operands, drawing);
      case operator_code("Do"):
        if (!operands.empty()) draw_object(operands[0], drawing);
        return;
      case operator_code("ID"):
        return draw_picture();
      default:
        // All operators that fill or stroke a path.
        page_.inked |= name.size() <= 2 && (name[0] == 'f' || name[0] == 'B' || name == "S");
    }
  }

  void start_line(const Transform& line) {
    line_ = line;
    at_line_start_ = true;
  }

  Type font_named(std::string_view name, Drawing& drawing) {
    const auto [named, is_new_name] = drawing.fonts.try_emplace(name);
    if (!is_new_name) return named->second;
    const PdfObject font = drawing.resources["/Font"][std::string(name)];
    const auto [known, is_new] = fonts_.try_emplace(font.id());
    if (is_new || font.id() == 0) known->second = type_of_font(font);
    if (const PdfObject map = font["/ToUnicode"]; character_maps_.insert(map.id()).second) {
      if (auto data = map.data(); data && reverse_ligatures(*data)) {
        map.set_data(*data);
        page_.edited = true;
      }
    }
    return named->second = known->second;
  }

  /// Notes the type of text that is shown. False if it is diagonal.
  bool mark_text() {
    // About 14 degrees; scans lean by less.
    constexpr float most_slope = 0.25F;
    page_.inked = true;
    const float size = state_.font.size;
    const Transform place = Transform{size, 0, 0, size, 0, state_.rise} * line_ * state_.to_page;
    const float across = std::abs(place.a);
    const float upright = std::abs(place.b);
    if (std::min(across, upright) > most_slope * std::max(across, upright)) return false;
    using enum LineDirection;
    const TypeMark mark{
        place.e,
        place.f,
        {place.area() / std::max(across, upright), state_.font.bold || state_.stroked,
         state_.font.italic, state_.font.monospaced},
        across > upright ? (place.a > 0 ? right : left) : (place.b > 0 ? down : up)};
    if (std::isfinite(mark.x + mark.y + mark.type.size)) add_mark(mark);
    return true;
  }

  void add_mark(const TypeMark& mark) {
    if (!std::exchange(at_line_start_, false) && !page_.marks.empty()) {
      // Only the glyphs' widths would tell where this text begins, so it shares the last mark.
      page_.marks.back().type.bold &= mark.type.bold;
      page_.marks.back().type.italic &= mark.type.italic;
      page_.marks.back().type.monospaced &= mark.type.monospaced;
      return;
    }
    if (!page_.marks.empty()) {
      // Some programs place each glyph by itself.
      const TypeMark& last = page_.marks.back();
      const float advance = mark.x - last.x;
      if (mark.y == last.y && mark.type == last.type && mark.direction == LineDirection::right &&
          advance > 0 && advance < 10 * mark.type.size) {
        return;
      }
    }
    page_.marks.push_back(mark);
  }

  static void blank(std::string_view first, std::string_view last, Drawing& drawing) {
    std::fill_n(drawing.content.begin() + (first.data() - drawing.content.data()),
                last.data() + last.size() - first.data(), ' ');
    drawing.edited = true;
  }

  /// Glyphs can also get their letters from replacement text (14.9.4).
  static void reverse_actual_text(std::span<const std::string_view> operands, Drawing& drawing) {
    for (std::size_t at = 1; at < operands.size(); ++at) {
      if (operands[at - 1] != "/ActualText" || operands[at][0] != '<') continue;
      const auto digits = operands[at].data() + 1 - drawing.content.data();
      drawing.edited |= reverse_ligature(drawing.content, digits);
    }
  }

  void draw_picture() {
    page_.inked = true;
    page_.pictured |= 2 * state_.to_page.area() > page_area_;
  }

  void draw_object(std::string_view name, const Drawing& drawing) {
    constexpr int deepest_form = 8;
    // A chart may draw its marker a million times.
    constexpr int most_objects = 100'000;
    if (++objects_drawn_ > most_objects || drawing.depth == deepest_form) {
      page_.inked = true;
      return;
    }
    const PdfObject object = drawing.resources["/XObject"][std::string(name)];
    if (object["/Subtype"].name() != "/Form") return draw_picture();
    const State outside = state_;
    if (const auto m = object["/Matrix"].items(); m.size() == 6) {
      state_.to_page = Transform{m[0].number(), m[1].number(), m[2].number(),
                                 m[3].number(), m[4].number(), m[5].number()} *
                       state_.to_page;
    }
    const PdfObject resources = object["/Resources"];
    follow({object}, resources.is_null() ? drawing.resources : resources, drawing.depth + 1);
    state_ = outside;
  }

  absl::flat_hash_map<int, Type> fonts_;
  absl::flat_hash_set<int> character_maps_;
  std::size_t bytes_read_ = 0;
  std::size_t objects_drawn_ = 0;
  PageSurvey page_;
  float page_area_ = 0;
  State state_;
  Transform line_;
  bool at_line_start_ = true;
};

}  // namespace

std::vector<PageSurvey> survey_pages(std::span<const PdfObject> pages) {
  Surveyor surveyor;
  std::vector<PageSurvey> surveys;
  surveys.reserve(pages.size());
  for (const PdfObject& page : pages) surveys.push_back(surveyor.survey(page));
  return surveys;
}

}  // namespace zubda
