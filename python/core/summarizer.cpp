#include "summarizer.hpp"

#include <fmt/format.h>

#include "documents.hpp"
#include "gil.hpp"
#include "options.hpp"
#include "read/posts/fields.hpp"
#include "render/json.hpp"
#include "results.hpp"
#include "zubda/posts.hpp"
#include "zubda/summarize.hpp"

namespace zubda::python {
namespace {

using namespace nb::literals;
using Failures = std::vector<std::string>;

Failures translate_if_asked(std::span<Summary> summaries, const SummaryOptions& options) {
  return options.translation ? translate(summaries, *options.translation) : Failures();
}

void warn(const Failures& failures) {
  for (const std::string& failure : failures) {
    nb::module_::import_("zubda._errors").attr("warn_untranslated")(str_of(failure));
  }
}

/// Runs `work`, which fills in the documents and returns their summary, without the GIL.
Result result_of(const SummaryOptions& options, auto work) {
  Failures failures;
  Result result = [&] {
    const ReleasedGil released;
    std::vector<Document> documents;
    Summary summary = work(documents);
    failures = translate_if_asked({&summary, 1}, options);
    return Result::of(std::move(summary), std::move(documents), true);
  }();
  warn(failures);
  return result;
}

Result summarize_one(nb::handle value, const nb::dict& keywords) {
  const SummaryOptions options = summary_options(keywords);
  Source source(value);
  return result_of(options, [&](std::vector<Document>& documents) {
    documents = std::move(source).read();
    return summarize(documents, options.core);
  });
}

Result summarize_feed(const SummaryOptions& options, auto read) {
  validate_for_posts(options.core);
  return result_of(options, [&](std::vector<Document>& documents) {
    std::vector<Post> posts = read();
    Summary summary = summarize_posts(posts, options.core);
    for (Post& post : posts) documents.push_back({.text = std::move(post.text)});
    return summary;
  });
}

std::string json_of_posts(nb::handle rows) {
  if (!is_collection(rows)) {
    throw Error(fmt::format("the posts must be a list or a pathlib.Path, not {}", describe(rows)));
  }
  std::string json;
  JsonWriter writer(json);
  writer.begin_array();
  for (std::size_t index = 0; const nb::handle row : rows) {
    try {
      writer.raw(json_of(row));
    } catch (const Error& error) {
      throw Error(fmt::format("posts[{}]: {}", index, error.what()));
    }
    ++index;
  }
  writer.end_array();
  return json;
}

Result summarize_rows(nb::handle rows, nb::handle column, const nb::dict& keywords) {
  const PostFields fields(text_of(column, "column"));
  const std::string json = json_of_posts(rows);
  return summarize_feed(summary_options(keywords), [&] {
    JsonParser parser;
    return posts_of(parser.parse(json).array(), fields, "posts");
  });
}

Result summarize_table(nb::handle file, nb::handle format, nb::handle encoding, nb::handle column,
                       const nb::dict& keywords) {
  const std::filesystem::path path = path_of(file, "the posts");
  const TableOptions table{text_of(format, "format"), text_of(encoding, "encoding"),
                           text_of(column, "column")};
  return summarize_feed(summary_options(keywords), [&] { return read_posts(path, table); });
}

/// Summaries of several sources, for which the GIL is released once. A bad source fails alone.
class Chunk {
 public:
  Chunk(const nb::list& values, const SummaryOptions& options) : errors_(values.size()) {
    std::vector<std::optional<Source>> sources(size());
    for (std::size_t i = 0; i < size(); ++i) attempt(i, [&] { sources[i].emplace(values[i]); });
    const ReleasedGil released;
    summaries_.resize(size());
    for (std::size_t i = 0; i < size(); ++i) {
      std::optional<Source>& source = sources[i];
      if (source) attempt(i, [&] { summaries_[i] = summary_of(std::move(*source), options.core); });
    }
    failures_ = translate_if_asked(summaries_, options);
  }

  /// A Summary for each source, or the message of its error.
  nb::list results() && {
    warn(failures_);
    nb::list results;
    for (std::size_t i = 0; i < size(); ++i) {
      results.append(errors_[i].empty() ? nb::cast(Result{std::move(summaries_[i])})
                                        : str_of(errors_[i]));
    }
    return results;
  }

  /// The lines that `zubda batch` would write.
  nb::bytes records() const {
    std::string lines;
    for (std::size_t i = 0; i < size(); ++i) {
      JsonWriter writer(lines);
      if (errors_[i].empty()) {
        write_summary(writer, summaries_[i], true);
      } else {
        write_error(writer, errors_[i]);
      }
      lines += '\n';
    }
    return nb::bytes(lines.data(), lines.size());
  }

 private:
  std::size_t size() const { return errors_.size(); }

  static Summary summary_of(Source source, const Options& options) {
    const std::vector<Document> documents = std::move(source).read();
    Summary summary = summarize(documents, options);
    to_indices(summary.sentences, documents);
    return summary;
  }

  void attempt(std::size_t index, auto work) {
    try {
      work();
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      errors_[index] = error.what();
    }
  }

  std::vector<std::string> errors_;
  std::vector<Summary> summaries_;
  Failures failures_;
};

}  // namespace

void bind_summarizing(nb::module_& module) {
  module.def("validate", [](const nb::dict& options) { validate(summary_options(options).core); });
  module.def("summarize", summarize_one, "source"_a.none(), "options"_a);
  module.def("summarize_rows", summarize_rows, "rows"_a.none(), "column"_a, "options"_a);
  module.def("summarize_table", summarize_table);
  module.def("summarize_chunk", [](const nb::list& sources, const nb::dict& options) {
    return Chunk(sources, summary_options(options)).results();
  });
  module.def("summarize_to_records", [](const nb::list& sources, const nb::dict& options) {
    return Chunk(sources, summary_options(options)).records();
  });
}

}  // namespace zubda::python
