#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "base/stopwatch.hpp"

namespace strata {

/// What the window shows over the view. News replaces older news, but never an error.
class Notices {
public:
    struct Notice {
        /// A line for each error, and then the news.
        std::string text;
        bool is_error = false;
        Stopwatch age{};
    };

    void tell(std::string text);
    void warn(std::string text);
    /// Takes back an error that no longer holds.
    void withdraw(const std::string& error);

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

    /// Resetting it dismisses all that it says.
    std::optional<Notice> current;

private:
    void drop_dismissed();
    void show(std::string news);

    std::vector<std::string> errors_;
};

} // namespace strata
