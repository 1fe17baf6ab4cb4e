#include "zubda/summarize.hpp"

#include "base/check.hpp"
#include "base/unicode.hpp"
#include "methods/plan.hpp"
#include "select/compose.hpp"
#include "select/parts.hpp"

namespace zubda {

Summary summarize(std::span<const Document> documents, const Options& options) {
  const Plan plan(options);
  const Analysis analysis = plan.analyze(documents);
  const Grouping grouping = find_groups(analysis, options.by);
  Selection selection = plan.start(analysis);
  const Chooser method = [&](Selection& part, std::span<const std::uint32_t>) {
    plan.choose(part);
  };
  // A brief goes where the findings are. Groups that were asked for, and stories, each get a share.
  if (grouping.by == GroupBy::topic || (grouping.by == options.by && !grouping.groups.empty())) {
    choose_in_shares(selection, grouping, method);
  } else {
    plan.choose(selection);
  }
  return compose(selection, options, grouping);
}

Summary summarize(const Document& document, const Options& options) {
  return summarize(std::span(&document, 1), options);
}

Summary summarize(std::string_view text, const Options& options) {
  return summarize(Document{.text = std::string(text)}, options);
}

void validate(const Options& options) { const Plan plan(options); }

std::vector<MethodInfo> methods() {
  std::vector<MethodInfo> infos;
  for (const Method* method : method_table()) {
    MethodInfo& info = infos.emplace_back();
    info.name = method->name;
    info.description = method->description;
    info.trainable = method->learns();
    for (const Setting& setting : method->settings) {
      info.settings.push_back({std::string(setting.name), std::string(setting.preset),
                               setting.allowed(), std::string(setting.description)});
    }
  }
  return infos;
}

std::vector<std::string> terms(std::string_view text, const Options& options) {
  check_text(text, {});
  if (trim(text).empty()) return {};
  const Document document{.text = std::string(text)};
  const Analysis analysis = analyze(
      {&document, 1}, options, options.stemming.value_or(Stemming::light), Unit::whole_document);
  std::vector<std::string> found;
  found.reserve(analysis.tokens.size());
  for (const Token token : analysis.tokens) found.emplace_back(analysis.terms[token.term]);
  return found;
}

}  // namespace zubda
