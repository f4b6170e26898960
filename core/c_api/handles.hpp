#pragma once

#include <filesystem>

#include "base/mutex.hpp"
#include "c_api/call.hpp"
#include "products/sampler.hpp"

namespace strata::c_api {

struct RecipeState {
    Recipe recipe;
    /// Where it was read from, which no export may replace.
    std::filesystem::path file{};
    /// Of its last world. It keeps no bake alive.
    Bakery bakery{};
    /// What a close-up was made from, so that its world need not bake that again.
    std::shared_ptr<const Plan> parent{};
};

} // namespace strata::c_api

struct strata_recipe {
    /// A copy, so that slow work holds no lock.
    [[nodiscard]] strata::c_api::RecipeState read() const {
        const std::lock_guard lock(mutex);
        return state;
    }

    mutable strata::c_api::RecipeState state;
    mutable strata::Mutex mutex{};
};

struct strata_world {
    strata::Sampler sampler;
    std::filesystem::path file;
};
