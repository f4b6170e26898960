#include "state/tasks/notices.hpp"

#include <algorithm>
#include <utility>

namespace strata {

void Notices::tell(std::string text) {
    drop_dismissed();
    show(std::move(text));
}

void Notices::warn(std::string text) {
    constexpr std::size_t most_errors = 4;
    drop_dismissed();
    std::erase(errors_, text);
    if (errors_.size() == most_errors) {
        errors_.erase(errors_.begin());
    }
    errors_.push_back(std::move(text));
    show("");
}

void Notices::withdraw(const std::string& error) {
    drop_dismissed();
    if (std::erase(errors_, error) != 0) {
        show("");
    }
}

void Notices::drop_dismissed() {
    if (!current) {
        errors_.clear();
    }
}

void Notices::show(std::string news) {
    std::for_each(errors_.rbegin(), errors_.rend(), [&](const std::string& error) {
        news.insert(0, news.empty() ? error : error + "\n");
    });
    current = news.empty() ? std::nullopt : std::optional(Notice{news, !errors_.empty()});
}

} // namespace strata
