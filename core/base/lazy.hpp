#pragma once

#include <optional>

#include "base/mutex.hpp"

namespace strata {

/// What follows from immutable data, made by the first thread that asks for it.
template <class T>
class Lazy {
public:
    Lazy() = default;
    /// A copy starts empty, since its owner is copied in order to be changed.
    Lazy(const Lazy& /*other*/) {}
    Lazy& operator=(const Lazy&) = delete;
    ~Lazy() = default;

    const T& get(auto make) const {
        const std::lock_guard lock(mutex_);
        if (!value_) {
            value_ = make();
        }
        return *value_;
    }

private:
    mutable Mutex mutex_;
    mutable std::optional<T> value_;
};

} // namespace strata
