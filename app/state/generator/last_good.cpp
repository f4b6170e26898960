#include "state/generator/last_good.hpp"

#include "recipe/parameters/parameter.hpp"
#include "recipe/validate.hpp"
#include "strata/error.hpp"

namespace strata {
namespace {

std::string fault_in(const Recipe& recipe) {
    try {
        validate(recipe);
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

/// `base`, with the settings in which `variant` differs from `original`.
Recipe varied_alike(Recipe base, const Recipe& original, const Recipe& variant) {
    for (const Parameter& row : parameters()) {
        if (const Value value = row.get(variant); value != row.get(original)) {
            row.set(base, value);
        }
    }
    return base;
}

} // namespace

Request LastGood::usable(Request request) {
    fault_ = request.recipe == recipe_ ? "" : fault_in(request.recipe);
    if (fault_.empty()) {
        recipe_ = request.recipe;
    } else if (recipe_) {
        for (ImageSpec& spec : request.specs) {
            if (spec.variant && !fault_in(*spec.variant).empty()) {
                spec.variant = varied_alike(*recipe_, request.recipe, *spec.variant);
            }
        }
        request.recipe = *recipe_;
    }
    return request;
}

} // namespace strata
