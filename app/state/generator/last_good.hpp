#pragma once

#include <optional>
#include <string>

#include "state/generator/request.hpp"

namespace strata {

/// While the recipe is not valid, every picture is made from the last one that was.
class LastGood {
public:
    /// The request as it is, or else with that recipe in place of its own, in its variants too.
    Request usable(Request request);
    /// What is wrong with the last request's recipe, if anything.
    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    std::optional<Recipe> recipe_;
    std::string fault_;
};

} // namespace strata
