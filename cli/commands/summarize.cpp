#include "zubda/summarize.hpp"

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "console.hpp"
#include "inputs.hpp"
#include "option_flags.hpp"
#include "output.hpp"
#include "presenter.hpp"
#include "translation.hpp"

namespace zubda::cli {
namespace {

Flags flags() {
  return input_flags() + summary_flags() +
         Flags{{"--each", "", "One summary for each file, not one of all"}, threads_flag} +
         Translation::flags() + Presenter::flags() + Flags{output_flag};
}

class Summarizer {
 public:
  explicit Summarizer(const Arguments& arguments)
      : options_(options_from(arguments)),
        presenter_(arguments, options_),
        translation_(arguments),
        threads_(threads_from(arguments)),
        inputs_(arguments),
        output_(arguments, inputs_.paths()) {
    validate(options_);
  }

  void summarize_together() {
    const std::vector<Document> documents = inputs_.read_all();
    if (!documents.empty()) prepare(documents, {})();
  }

  void summarize_each() {
    const std::size_t count = inputs_.paths().size();
    std::size_t next = 0;
    run_in_order(threads_, [&]() -> Job {
      if (next == count) return nullptr;
      return [this, count, index = next++]() -> Delivery {
        return [this, count, index, deliver = prepare_file(inputs_.paths()[index])] {
          progress_.clear();
          deliver();
          progress_.show(static_cast<double>(index + 1) / static_cast<double>(count));
        };
      };
    });
  }

  int finish() {
    // With nothing to show, an earlier output file stays.
    if (delivered_) output_.commit();
    return translation_.exit_status(inputs_.exit_status());
  }

 private:
  Delivery prepare(std::span<const Document> documents, const std::string& name) {
    Summary summary = summarize(documents, options_);
    translation_.apply(summary);
    std::string text = presenter_.render(summary, documents, name);
    return [this, name, text = std::move(text), warnings = std::move(summary.warnings)] {
      for (const std::string& warning : warnings) {
        report(name.empty() ? warning : fmt::format("{}: {}", name, warning));
      }
      if (!delivered_ && !name.empty()) output_.write(presenter_.preamble());
      output_.write(text);
      delivered_ = true;
    };
  }

  Delivery prepare_file(const std::filesystem::path& path) {
    try {
      const Document document = inputs_.read(path);
      return prepare({&document, 1}, document.source);
    } catch (const UsageError&) {
      throw;
    } catch (const Error& error) {
      return [this, error] { inputs_.report_failure(error.what()); };
    }
  }

  Options options_;
  Presenter presenter_;
  Translation translation_;
  unsigned threads_;
  Inputs inputs_;
  Output output_;
  Progress progress_{"Summarizing"};
  bool delivered_ = false;
};

int run(const Arguments& arguments) {
  Summarizer summarizer(arguments);
  if (arguments.has("--each")) {
    summarizer.summarize_each();
  } else {
    summarizer.summarize_together();
  }
  return summarizer.finish();
}

}  // namespace

extern constexpr Command summarize_command{
    "summarize", "Pick the sentences that matter from one document or many", flags, run};

}  // namespace zubda::cli
