#include "summarizer.hpp"

#include <fmt/format.h>

#include "documents.hpp"
#include "gil.hpp"
#include "options.hpp"
#include "request/held.hpp"
#include "request/records.hpp"
#include "results.hpp"
#include "zubda/summarize.hpp"

namespace zubda::python {
namespace {

using namespace nb::literals;
using Failures = std::vector<std::string>;

Failures translate_if_asked(std::span<Summary> summaries, const Request& request) {
  const auto translation = request.wanted_translation();
  return translation ? translate(summaries, *translation) : Failures();
}

void warn(const Failures& failures) {
  for (const std::string& failure : failures) {
    nb::module_::import_("zubda._errors").attr("warn_untranslated")(str_of(failure));
  }
}

/// Runs `make`, which gives the Answer, and translates that, both without the GIL.
Result finished(const Request& request, auto make) {
  Failures failures;
  Result result = [&] {
    const ReleasedGil released;
    Answer answered = make();
    failures = translate_if_asked({&answered.summary, 1}, request);
    return Result::of(std::move(answered), request);
  }();
  warn(failures);
  return result;
}

/// `read` gives the Content.
Result result_of(const Request& request, auto read) {
  return finished(request, [&] { return answer(read(), request); });
}

/// What Python's AnalyzedText holds.
struct HeldText {
  static HeldText read(nb::handle value) {
    Source source(value);
    const ReleasedGil released;
    Content content = std::move(source).read({});
    content.check();
    return {content.warnings, HeldContent(std::move(content))};
  }

  Result summarize(const nb::dict& keywords) const {
    const Request request = request_of(keywords);
    return finished(request, [&] {
      Summary summary = content.summarize(request);
      summary.warnings.insert(summary.warnings.begin(), warnings.begin(), warnings.end());
      return Answer{std::move(summary), {content.documents().begin(), content.documents().end()}};
    });
  }

  std::vector<std::string> warnings;
  HeldContent content;
};

Result summarize_one(nb::handle value, const nb::dict& keywords) {
  const Request request = request_of(keywords);
  Source source(value);
  return result_of(request, [&] { return std::move(source).read(request); });
}

Request request_for_posts(const nb::dict& keywords) {
  Request request = request_of(keywords, summary_options | Option::translation | file_options);
  validate_for_posts(request.summary);
  return request;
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

Result summarize_rows(nb::handle rows, const nb::dict& keywords) {
  const Request request = request_for_posts(keywords);
  const std::string json = json_of_posts(rows);
  return result_of(request,
                   [&] { return listed_posts(JsonParser().parse(json), request.table.column); });
}

Result summarize_table(nb::handle file, nb::handle format, const nb::dict& keywords) {
  Request request = request_for_posts(keywords);
  request.table.format = text_of(format, "format");
  const std::filesystem::path path = path_of(file, "the posts");
  return result_of(request, [&] {
    Content content;
    content.add_table(read_post_table(path, request.table));
    return content;
  });
}

/// Summaries of several sources, for which the GIL is released once. A bad source fails alone.
class Chunk {
 public:
  Chunk(const nb::list& values, const Request& request) : errors_(values.size()) {
    std::vector<std::optional<Source>> sources(size());
    for (std::size_t i = 0; i < size(); ++i) attempt(i, [&] { sources[i].emplace(values[i]); });
    const ReleasedGil released;
    summaries_.resize(size());
    for (std::size_t i = 0; i < size(); ++i) {
      std::optional<Source>& source = sources[i];
      if (source) attempt(i, [&] { summaries_[i] = summary_of(std::move(*source), request); });
    }
    failures_ = translate_if_asked(summaries_, request);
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

  static Summary summary_of(Source source, const Request& request) {
    Answer answered = answer(std::move(source).read(request), request);
    to_indices(answered.summary.sentences, answered.documents);
    return std::move(answered.summary);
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
  module.def("validate", [](const nb::dict& options) { validate(request_of(options).summary); });
  module.def("summarize", summarize_one, "source"_a.none(), "options"_a);
  nb::class_<HeldText>(module, "HeldText")
      .def_static("read", &HeldText::read, "source"_a.none())
      .def("summarize", &HeldText::summarize);
  module.def("summarize_rows", summarize_rows, "rows"_a.none(), "options"_a);
  module.def("summarize_table", summarize_table);
  module.def("summarize_chunk", [](const nb::list& sources, const nb::dict& options) {
    return Chunk(sources, request_of(options)).results();
  });
  module.def("summarize_to_records", [](const nb::list& sources, const nb::dict& options) {
    return Chunk(sources, request_of(options)).records();
  });
}

}  // namespace zubda::python
