#include "methods/model.hpp"

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/file.hpp"
#include "methods/plan.hpp"

namespace zubda {
namespace {

constexpr std::string_view format_name = "zubda-model";
constexpr std::size_t format_version = 1;

}  // namespace

struct Model::Content {
  std::string json;
  std::string method;
  std::shared_ptr<const Parameters> parameters;
};

Model::Model(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

const std::string& Model::method() const { return content_->method; }
const std::string& Model::json() const { return content_->json; }
const Parameters& Model::parameters() const { return *content_->parameters; }

Model Model::parse(std::string json) {
  JsonParser parser;
  std::size_t version = 0;
  try {
    const Json root = parser.parse(json);
    if (root.at("format").string() != format_name) throw Error("it is some other format");
    version = root.at("version").count();
    if (version == 0) throw Error("there is no version 0");
    if (version == format_version) {
      const Method& method = find_method(root.at("method").string());
      if (method.load == nullptr) throw Error(fmt::format("{} takes no model", method.name));
      auto parameters = method.load(root.at("parameters"));
      return Model(std::make_shared<const Content>(
          Content{std::move(json), std::string(method.name), std::move(parameters)}));
    }
  } catch (const Error& error) {
    throw Error(fmt::format("damaged, or not a Zubda model: {}", error.what()));
  }
  throw Error(
      fmt::format("the model has format version {}, newer than this Zubda's {}: upgrade Zubda",
                  version, format_version));
}

Model Model::load(const std::filesystem::path& file) {
  std::string json = read_whole_file(file);
  try {
    return parse(std::move(json));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", file.string(), error.what()));
  }
}

Model built_in_model(std::string_view name) {
  const auto json = find_embedded(fmt::format("models/{}.json", name));
  if (!json) throw Error(fmt::format("this build has no model named {}", name));
  return Model::parse(std::string(*json));
}

Model train(std::span<const Example> examples, const TrainOptions& options) {
  const Plan plan(options.options);
  const Method& method = plan.method();
  if (method.train == nullptr) throw UsageError(fmt::format("{} learns nothing", method.name));
  if (examples.empty()) throw Error("there is nothing to train on");

  constexpr int indented_depth = 4;
  std::string json;
  JsonWriter writer(json, indented_depth);
  writer.begin_object().field("format", format_name).field("version", format_version);
  writer.field("method", method.name).field("seed", options.seed).key("corpora").begin_array();
  for (const Credit& credit : options.credits) {
    writer.begin_object().field("name", credit.corpus).field("terms", credit.terms).end_object();
  }
  writer.end_array().key("parameters");
  method.train(examples, options, plan.settings(), writer);
  writer.end_object();
  return Model::parse(json + '\n');
}

}  // namespace zubda
