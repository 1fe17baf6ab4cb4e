#include "eval/systems.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/parse.hpp"
#include "methods/method.hpp"
#include "zubda/posts.hpp"
#include "zubda/summarize.hpp"

namespace zubda {
namespace {

/// On posts, `auto` is `tweets` with more features.
bool is_post_default(std::string_view method, bool of_posts) {
  return of_posts && method == "auto";
}

std::vector<std::string> usual_methods(const Options& options, bool of_posts) {
  const std::string_view usual = of_posts ? "auto" : method_table().front()->name;
  const std::string first(options.model ? options.model->method() : usual);
  if (of_posts) return {first, "sumbasic", "tfidf", "textrank", "mead"};
  return {first, "lead"};
}

System system_of(const std::string& description, const Options& shared, bool of_posts) {
  const std::vector<std::string_view> words = split(description, " ");
  System system{.name = description, .options = shared};
  Options& options = system.options;
  options.method = ascii_lower(words.empty() ? "" : words.front());
  options.all = options.explain = false;
  const Method& method =
      find_method(is_post_default(options.method, of_posts) ? "tweets" : options.method);
  system.learns = method.learns();
  if (options.model && options.model->method() != options.method) options.model.reset();
  std::erase_if(options.settings, [&](const auto& given) {
    return std::ranges::count(method.settings, given.first, &Setting::name) == 0;
  });
  for (const std::string_view setting : std::span(words).subspan(1)) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
      throw UsageError(fmt::format("a method's settings are NAME=VALUE, not \"{}\"", setting));
    }
    options.settings[std::string(setting.substr(0, equals))] = setting.substr(equals + 1);
  }
  of_posts ? validate_for_posts(options) : validate(options);
  return system;
}

/// A setting or a model that reaches no method is a mistake.
void check_all_used(const Options& shared, std::span<const System> systems) {
  const auto none = [&](auto has) { return std::ranges::none_of(systems, has, &System::options); };
  for (const auto& given : shared.settings) {
    if (none([&](const Options& own) { return own.settings.contains(given.first); })) {
      throw UsageError(fmt::format("none of the methods has the setting \"{}\"", given.first));
    }
  }
  if (shared.model && none([](const Options& own) { return own.model.has_value(); })) {
    throw UsageError(
        fmt::format("the model is for {}, which is not among the methods", shared.model->method()));
  }
}

}  // namespace

std::vector<System> systems_of(const EvaluationOptions& options, bool of_posts) {
  const Options& shared = options.options;
  std::vector<System> systems;
  for (const std::string& description :
       options.methods.empty() ? usual_methods(shared, of_posts) : options.methods) {
    // The oracle comes last, asked for by name or not.
    if (description == "oracle") continue;
    systems.push_back(system_of(description, shared, of_posts));
  }
  check_all_used(shared, systems);
  if (options.oracle && !options.rewrite) {
    systems.push_back({.name = "oracle",
                       .options = {.budget = shared.budget, .language = shared.language},
                       .is_oracle = true});
  }
  if (systems.empty()) throw UsageError("there is no method to evaluate");
  return systems;
}

Options options_for_training(const System& system, bool of_posts) {
  Options options = system.options;
  if (is_post_default(options.method, of_posts)) {
    options.method = "tweets";
    options.settings.try_emplace("features", "extended");
  }
  return options;
}

}  // namespace zubda
