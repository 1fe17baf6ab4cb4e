#include "request/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/parse.hpp"
#include "read/record.hpp"
#include "request/page_ranges.hpp"

namespace zubda {
namespace {

using Type = Option::Type;
using Value = Option::Value;

bool truth(const Value& value) { return std::get<bool>(value); }
std::size_t count(const Value& value) { return std::get<std::size_t>(value); }
const std::string& text(const Value& value) { return std::get<std::string>(value); }
const SharedWords& words(const Value& value) { return std::get<SharedWords>(value); }

/// In the order of GroupBy.
constexpr std::string_view groupings = "auto|section|topic|document|none";

GroupBy parse_grouping(std::string_view name) {
  const std::vector<std::string_view> names = split(groupings, "|");
  const auto found = std::ranges::find(names, ascii_lower(name));
  if (found != names.end()) return static_cast<GroupBy>(found - names.begin());
  throw UsageError(fmt::format("unknown by \"{}\": choose from {}", name, fmt::join(names, ", ")));
}

void set_method(Options& options, const std::string& name) {
  const bool follows_model = options.method.empty() && options.model;
  if (ascii_lower(name) !=
      (follows_model ? options.model->method() : ascii_lower(options.method))) {
    options.settings.clear();
    options.model.reset();
  }
  options.method = name;
}

// Options are set in this order, so a row may override what one above it implies.
// NOLINTBEGIN(performance-unnecessary-value-param): one signature serves those that move and copy
constexpr auto table = std::to_array<Option>({
    {"sentences", Type::count, Option::budget, "N", "At most this many sentences, or posts",
     [](Request& r, Value v) { r.summary.budget.sentences = count(v); }, "-n,--sentences"},
    {"words", Type::count, Option::budget, "N", "At most this many words",
     [](Request& r, Value v) { r.summary.budget.words = count(v); }, "-w,--words"},
    {"chars", Type::count, Option::budget, "N", "At most this many characters",
     [](Request& r, Value v) { r.summary.budget.chars = count(v); }, "-c,--chars"},
    {"ratio", Type::share, Option::budget, "SHARE",
     "At most this share of the words, or of the posts: 0.3 or 30%",
     [](Request& r, Value v) { r.summary.budget.ratio = std::get<double>(v); }, "-r,--ratio"},

    {"query", Type::text, Option::focus, "TEXT", "A question to answer, or a topic to focus on",
     [](Request& r, Value v) { r.summary.query = text(v); }, "-q,--query"},
    {"meaning_model", Type::text, Option::focus, "NAME_OR_FOLDER",
     "Another pretrained model for --meaning: a name on the Hugging Face hub, or a folder",
     [](Request& r, Value v) {
       r.summary.meaning_model = text(v);
       r.summary.meaning = true;
     },
     "", true},
    {"meaning", Type::truth, Option::focus, "",
     "Match other words and other languages too, with a model that is downloaded once",
     [](Request& r, Value v) { r.summary.meaning = truth(v); }},
    {"by", Type::text, Option::focus, groupings, "What shares the budget (default: auto)",
     [](Request& r, Value v) { r.summary.by = parse_grouping(text(v)); }},
    {"pages", Type::text, Option::focus, "RANGES", "Only these pages, such as 10-25 or 1,4,9-",
     [](Request& r, Value v) { r.summary.pages = parse_page_ranges(text(v)); }},
    {"all", Type::truth, Option::focus, "", "List every sentence, with the chosen ones marked",
     [](Request& r, Value v) { r.summary.all = truth(v); }},
    {"explain", Type::truth, Option::focus, "", "Give each sentence's features",
     [](Request& r, Value v) { r.summary.explain = truth(v); }},

    {"method", Type::text, Option::method, "NAME", "One of those that `zubda methods` lists",
     [](Request& r, Value v) { set_method(r.summary, text(v)); }, "-m,--method"},
    {"settings", Type::settings, Option::method, "NAME=VALUE...", "The method's settings, by name",
     [](Request& r, Value v) {
       for (const auto& [name, value] : std::get<SettingValues>(v))
         r.summary.settings[name] = value;
     },
     "--set"},
    {"model", Type::model, Option::focus, "FILE", "A model from `zubda train`",
     [](Request& r, Value v) { r.summary.model = std::get<Model>(v); }, "", true},

    {"language", Type::text, Option::language, "CODE", "Such as ar or en (default: detected)",
     [](Request& r, Value v) {
       r.summary.language = r.keywords.language = r.reading.language = text(v);
     },
     "-l,--language"},
    {"roots", Type::words, Option::stemming, "FILE",
     "Arabic roots that confirm those of the stemmer `root`",
     [](Request& r, Value v) {
       r.summary.roots = words(v);
       r.summary.stemming = Stemming::root;
     }},
    {"stemmer", Type::text, Option::stemming, "none|light|root",
     "How words are matched (default: the method's own)",
     [](Request& r, Value v) { r.summary.stemming = parse_stemming(text(v)); }},
    {"abbreviations", Type::words, Option::focus, "FILE",
     "More words whose full stop ends no sentence",
     [](Request& r, Value v) { r.summary.abbreviations = words(v); }},
    {"stop_words", Type::words, Option::stop_words, "FILE",
     "More words that tell nothing of a subject",
     [](Request& r, Value v) { r.summary.stop_words = r.keywords.stop_words = words(v); }},

    {"count", Type::count, Option::keyword, "N", "How many keywords at most (default: 10)",
     [](Request& r, Value v) { r.keywords.count = count(v); }, "-n,--count"},
    {"max_words", Type::count, Option::keyword, "N", "The most words in a phrase (default: 4)",
     [](Request& r, Value v) { r.keywords.max_words = count(v); }},

    {"encoding", Type::text, Option::encoding, "NAME",
     "Of files that are not UTF-8, such as windows-1252",
     [](Request& r, Value v) { r.reading.encoding = r.table.encoding = text(v); }},
    {"column", Type::text, Option::table, "NAME",
     "The column or dotted path that holds the posts (default: found)",
     [](Request& r, Value v) { r.table.column = text(v); }},
    {"sheet", Type::text, Option::table, "NAME",
     "A workbook's sheet, by name or number (default: found)",
     [](Request& r, Value v) { r.table.sheet = text(v); }},

    {"translate_to", Type::text, Option::translation, "CODE",
     "Translate the chosen sentences into this language",
     [](Request& r, Value v) { r.translation.to = text(v); }, "", true},
    {"translator", Type::translator, Option::translation, "COMMAND",
     "A line-in, line-out program; {from} and {to} stand for the languages (default: "
     "zubda-translate)",
     [](Request& r, Value v) { r.translation.translator = std::get<Translator>(v); }, "", true},
});
// NOLINTEND(performance-unnecessary-value-param)

}  // namespace

std::span<const Option> option_table() { return table; }

const Option* find_option(std::string_view name, Option::Subjects subjects) {
  const auto* found = std::ranges::find(table, name, &Option::name);
  return found != table.end() && (found->subject & subjects) != 0 ? found : nullptr;
}

std::vector<std::string_view> choices_of(const Option& option) {
  if (option.placeholder.find('|') == std::string_view::npos) return {};
  return split(option.placeholder, "|");
}

Request make_request(std::vector<GivenOption> given, Request defaults) {
  Request request = std::move(defaults);
  const auto is_budget = [](const GivenOption& each) {
    return each.option->subject == Option::budget;
  };
  if (std::ranges::any_of(given, is_budget)) request.summary.budget = {};
  std::ranges::stable_sort(given, {}, &GivenOption::option);
  for (auto& [option, value] : given) option->set(request, std::move(value));
  return request;
}

std::optional<TranslateOptions> Request::wanted_translation() const {
  if (translation.to.empty() && !translation.translator) return std::nullopt;
  if (translation.to.empty())
    throw UsageError("a translator needs a language: give --translate-to");
  TranslateOptions options = translation;
  options.one_language = !summary.language.empty();
  validate_translation(options);
  return options;
}

}  // namespace zubda
