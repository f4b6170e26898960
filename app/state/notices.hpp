#pragma once

#include <exception>
#include <optional>
#include <string>

#include "base/stopwatch.hpp"

namespace strata {

/// The one message that the window shows over the view.
class Notices {
public:
    struct Notice {
        std::string text;
        bool is_error = false;
        Stopwatch age{};
    };

    void tell(std::string text) { current = Notice{std::move(text)}; }
    void warn(std::string text) { current = Notice{std::move(text), true}; }

    /// Runs an action; if it throws, shows why and returns false.
    bool attempt(auto&& action) {
        try {
            action();
            return true;
        } catch (const std::exception& error) {
            warn(error.what());
            return false;
        }
    }

    std::optional<Notice> current;
};

} // namespace strata
