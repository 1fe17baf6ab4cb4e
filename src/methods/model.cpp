#include "methods/model.hpp"

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/file.hpp"
#include "methods/method.hpp"

namespace zubda {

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
    if (root.at("format").string() != model_format) throw Error("it is some other format");
    version = root.at("version").count();
    if (version == 0) throw Error("there is no version 0");
    if (version <= model_version) {
      const Method& method = find_method(root.at("method").string());
      if (!method.learns()) throw Error(fmt::format("{} takes no model", method.name));
      auto parameters = method.load(root.at("parameters"));
      return Model(std::make_shared<const Content>(
          Content{std::move(json), std::string(method.name), std::move(parameters)}));
    }
  } catch (const Error& error) {
    throw Error(fmt::format("damaged, or not a Zubda model: {}", error.what()));
  }
  throw Error(
      fmt::format("the model has format version {}, newer than this Zubda's {}: upgrade Zubda",
                  version, model_version));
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

}  // namespace zubda
