#include "query/ensemble.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/embedded.hpp"
#include "base/json.hpp"
#include "zubda/error.hpp"

namespace zubda {

Ensemble Ensemble::built_in(std::string_view name, std::span<const std::string_view> features) {
  const std::string path = fmt::format("models/{}.json", name);
  JsonParser parser;
  const Json model = parser.parse(find_embedded(path).value_or(""));
  if (!std::ranges::equal(model.at("features").array(), features, {}, &Json::string)) {
    throw Error(fmt::format("{} was fitted on other features: run its recipe", path));
  }
  Ensemble ensemble;
  for (const Json layers : model.at("networks").array()) {
    Network& network = ensemble.networks.emplace_back(features.size(), Network::block);
    network.weights.clear();
    for (const char* layer : {"hidden", "output"})
      std::ranges::copy(layers.at(layer).numbers(), std::back_inserter(network.weights));
  }
  return ensemble;
}

void Ensemble::write(std::span<const std::string_view> features, JsonWriter& writer) const {
  writer.key("features").array(features).key("networks").begin_array();
  for (const Network& network : networks) {
    writer.begin_object().key("hidden").array(
        std::span(network.weights).first(network.output_row() * network.units));
    writer.key("output").array(network.row(network.output_row())).end_object();
  }
  writer.end_array();
}

std::vector<float> Ensemble::scores(std::span<const float> rows,
                                    std::span<const float> offsets) const {
  std::vector<float> means(rows.size() / networks.front().inputs);
  for (const Network& network : networks) network.add_scores(rows, means);
  for (float& mean : means) mean /= static_cast<float>(networks.size());
  for (std::size_t row = 0; row < offsets.size(); ++row) means[row] += offsets[row];
  return means;
}

}  // namespace zubda
