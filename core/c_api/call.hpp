#pragma once

// What every function of strata.h does at the border: check pointers, catch, and hand results over.

#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "base/fail.hpp"
#include "strata/job.hpp"
#include "strata/strata.h"

namespace strata::c_api {

/// For `strata_last_status` and `strata_message`.
strata_status report(strata_status status, std::string_view message) noexcept;
/// Reports the exception that is being handled.
strata_status report_exception() noexcept;

/// Gives what `work` returns, or null if it throws; or a status, for work that returns nothing.
auto guarded(auto work) noexcept {
    using Result = decltype(work());
    try {
        if constexpr (std::is_void_v<Result>) {
            work();
            return report(STRATA_OK, "");
        } else {
            const Result result = work();
            report(STRATA_OK, "");
            return result;
        }
    } catch (...) {
        [[maybe_unused]] const strata_status status = report_exception();
        if constexpr (std::is_void_v<Result>) {
            return status;
        } else {
            return Result{};
        }
    }
}

template <class T>
T* given(T* pointer, std::string_view name) {
    if (pointer == nullptr) {
        refuse("{} is null", name);
    }
    return pointer;
}

const Job& job_of(const strata_job* job);

/// All that one result points to. `strata_free` finds it just before that result.
class Parcel {
public:
    template <class T>
    const T& keep(T value) {
        const auto kept = std::make_shared<const T>(std::move(value));
        parts_.push_back(kept);
        return *kept;
    }
    const char* text(std::string_view words) { return keep(std::string(words)).c_str(); }

    /// A copy of the items, which owns all that was kept. It is not null, even if there are none.
    template <class T>
    const T* hand_over(const std::vector<T>& items, std::size_t* count) {
        *given(count, "count") = items.size();
        return static_cast<const T*>(hand_over(items.data(), items.size() * sizeof(T)));
    }
    const void* hand_over(const void* bytes, std::size_t size);

private:
    std::vector<std::shared_ptr<const void>> parts_;
};

const char* hand_over_text(const std::string& text);

} // namespace strata::c_api
