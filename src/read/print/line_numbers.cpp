#include <algorithm>
#include <optional>

#include "base/punctuation.hpp"
#include "read/print/labels.hpp"
#include "read/print/page.hpp"

namespace zubda {
namespace {

using NumberColumn = std::vector<PageLine*>;

/// The whole numbers that have all the text beside them on one side, from the top.
NumberColumn margin_numbers(PrintedPage& page, bool on_left) {
  const auto inner_edge = [&](const PageLine& line) { return on_left ? line.right : -line.left; };
  float text_edge = page.width;
  NumberColumn numbers;
  for (PageLine& line : page.lines) {
    if (line.sideways) continue;
    if (whole_number(line.text)) {
      numbers.push_back(&line);
    } else {
      text_edge = std::min(text_edge, on_left ? line.left : -line.right);
    }
  }
  std::erase_if(numbers, [&](const PageLine* line) { return inner_edge(*line) > text_edge; });
  std::ranges::stable_sort(numbers, {}, &PageLine::baseline);
  return numbers;
}

bool count_evenly(const NumberColumn& numbers) {
  const auto step = [&](std::size_t at) {
    return whole_number(numbers[at]->text).value_or(0) -
           whole_number(numbers[at - 1]->text).value_or(0);
  };
  for (std::size_t at = 1; at < numbers.size(); ++at)
    if (step(at) != step(1) || (step(at) != 1 && step(at) != 5 && step(at) != 10)) return false;
  return !numbers.empty();
}

/// Whether sentences run on past the numbers, as they do not past those of a list or a table.
bool number_running_text(const NumberColumn& numbers, const PrintedPage& page) {
  std::vector<const PageLine*> beside;
  for (const PageLine& line : page.lines) {
    const auto number = std::ranges::lower_bound(numbers, line.top(), {}, &PageLine::baseline);
    if (number != numbers.end() && line.is_level_with(**number) && *number != &line)
      beside.push_back(&line);
  }
  const auto runs_on = [](const PageLine* line) {
    const char32_t first = char_at(line->text, 0);
    const bool is_caseless = is_letter(first) && !is_upper(first);
    return line->width() > 15 * line->size() &&
           (is_lower(first) || (is_caseless && !is_closed(line->text)));
  };
  return numbers.size() >= 3 && beside.size() < 3 * numbers.size() &&
         3 * std::ranges::count_if(beside, runs_on) > std::ssize(beside);
}

void erase_line_numbers(std::span<PrintedPage> pages, bool on_left) {
  std::vector<NumberColumn> columns;
  std::optional<Placed> proven;
  for (PrintedPage& page : pages) {
    NumberColumn numbers = margin_numbers(page, on_left);
    if (!count_evenly(numbers)) continue;
    if (!proven && number_running_text(numbers, page)) proven = *numbers.back();
    columns.push_back(std::move(numbers));
  }
  for (const NumberColumn& numbers : columns) {
    if (!proven || proven->gap_to(*numbers.back()) > 0) continue;
    for (PageLine* number : numbers) number->text.clear();
  }
}

}  // namespace

void drop_line_numbers(std::span<PrintedPage> pages) {
  for (const bool on_left : {true, false}) {
    erase_line_numbers(pages, on_left);
    for (PrintedPage& page : pages) page.erase_empty_lines();
  }
}

}  // namespace zubda
