#pragma once

#include <span>

#include "base/json_writer.hpp"
#include "methods/settings.hpp"
#include "zubda/train.hpp"

namespace zubda {

/// Writes one JSON value: the "parameters" of a model, for its method's `load` to read.
using Trainer = void(std::span<const Example>, const TrainOptions&, const Settings&, JsonWriter&);

Trainer train_auto;
Trainer train_estsum;
Trainer train_muse;
Trainer train_tweets;

}  // namespace zubda
