#pragma once

#include "outputs/engines/target_texts.hpp"

namespace strata {

/// docs/engines.md describes it.
std::string features_json(const EngineLevel& level);

} // namespace strata
