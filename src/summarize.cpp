#include "zubda/summarize.hpp"

#include "base/check.hpp"
#include "base/unicode.hpp"
#include "group/brief.hpp"
#include "methods/plan.hpp"
#include "pipeline.hpp"
#include "select/compose.hpp"
#include "select/digest.hpp"

namespace zubda {
namespace {

/// For a query that nothing matches.
Summary general_summary(const AnalysisSource& source, Options options, std::string warning) {
  options.query.clear();
  Summary summary = summarize_from(source, options);
  summary.warnings.push_back(std::move(warning));
  for (SummarySentence& sentence : summary.sentences) sentence.answers = false;
  return summary;
}

}  // namespace

Summary summarize_from(const AnalysisSource& source, const Options& options) {
  const Plan plan(options);
  const std::shared_ptr<const Analysis> analyzed = source(options, plan.stemming());
  const Analysis& analysis = *analyzed;
  const bool is_general = !has_query(options) && options.by != GroupBy::none;
  Selection selection =
      plan.start(analysis, is_general ? brief_weights(analysis) : std::vector<float>());
  if (has_query(options) && !selection.has_answers()) {
    return general_summary(source, options, selection.relevance().warning);
  }
  // An answer is sought wherever it is, unless groups were asked for.
  const bool ungrouped = selection.has_answers() && options.by == GroupBy::automatic;
  const Grouping grouping = ungrouped ? Grouping() : find_groups(analysis, options);
  const Chooser method = [&](Selection& part, std::span<const std::uint32_t>) {
    plan.choose(part);
  };
  // A brief goes where the findings are. Groups that were asked for, and stories, each get a share.
  if (grouping.by == GroupBy::topic && selection.has_answers()) {
    plan.choose(selection);
  } else if (grouping.by == GroupBy::topic) {
    choose_digest(selection, grouping, method);
  } else if (grouping.by == options.by && !grouping.groups.empty()) {
    choose_in_shares(selection, grouping, method);
  } else {
    choose_unbarred(selection, method);
  }
  return compose(selection, options, grouping);
}

Summary summarize(std::span<const Document> documents, const Options& options) {
  const auto source = [&](const Options& given, Stemming stemming) {
    return std::make_shared<const Analysis>(analyze(documents, given, stemming));
  };
  return summarize_from(source, options);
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
