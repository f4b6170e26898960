#pragma once

#include <map>
#include <memory>

#include "base/mutex.hpp"

namespace strata {

/// Tells an object from every other, and from its copies, which are made in order to be changed.
class Identity {
public:
    Identity() = default;
    Identity(const Identity& /*other*/) {}
    Identity& operator=(const Identity&) = delete;
    ~Identity() = default;

    [[nodiscard]] std::weak_ptr<const void> token() const { return token_; }

private:
    std::shared_ptr<const void> token_ = std::make_shared<char>();
};

/// Keeps a value for each of some immutable objects, which need know nothing of it. A value lasts
/// at least as long as its object.
template <class T>
class Memo {
public:
    T& of(const std::weak_ptr<const void>& object) {
        const std::lock_guard lock(mutex_);
        if (!values_.contains(object)) {
            std::erase_if(values_, [](const auto& entry) { return entry.first.expired(); });
        }
        return values_[object];
    }

private:
    Mutex mutex_;
    std::map<std::weak_ptr<const void>, T, std::owner_less<>> values_;
};

} // namespace strata
