#pragma once

#include <string>

namespace strata::platform {

/// While it lives, messages go where they were redirected, or else to the console that started the
/// program, in UTF-8.
class Console {
public:
    Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    /// Shows it in a box, if messages go nowhere.
    void show_if_unseen(const std::string& failure) const;

private:
    bool seen_ = false;
    unsigned code_page_ = 0;
};

} // namespace strata::platform
