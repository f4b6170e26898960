#include "c_api/call.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "strata/version.hpp"

struct strata_job {
    std::atomic<bool> cancelled = false;
    strata::Job job;
};

namespace strata::c_api {
namespace {

// These have no destructors, which would keep a host from unloading the library.
thread_local strata_status last_status = STRATA_OK;
thread_local std::array<char, 4096> last_message{};

struct alignas(std::max_align_t) ParcelHeader {
    Parcel parcel;
};

} // namespace

strata_status report(strata_status status, std::string_view message) noexcept {
    std::size_t length = std::min(message.size(), last_message.size() - 1);
    // A message that is too long ends with a whole letter.
    while (length > 0 && length < message.size() && (message[length] & 0xc0) == 0x80) {
        --length;
    }
    *std::copy_n(message.data(), length, last_message.data()) = '\0';
    return last_status = status;
}

strata_status report_exception() noexcept {
    try {
        throw;
    } catch (const Error& error) {
        return report(error.kind() == Error::Kind::input    ? STRATA_BAD_INPUT
                      : error.kind() == Error::Kind::system ? STRATA_SYSTEM_FAULT
                                                            : STRATA_CANCELLED,
                      error.what());
    } catch (const std::bad_alloc&) {
        return report(STRATA_SYSTEM_FAULT, "out of memory");
    } catch (const std::exception& error) {
        return report(STRATA_SYSTEM_FAULT, error.what());
    } catch (...) {
        return report(STRATA_SYSTEM_FAULT, "the progress callback threw");
    }
}

const Job& job_of(const strata_job* job) {
    static const Job usual;
    return job != nullptr ? job->job : usual;
}

const void* Parcel::hand_over(const void* bytes, std::size_t size) {
    auto* header = new (operator new(sizeof(ParcelHeader) + size)) ParcelHeader{std::move(*this)};
    auto* result = reinterpret_cast<std::byte*>(header + 1);
    std::copy_n(static_cast<const std::byte*>(bytes), size, result);
    return result;
}

const char* hand_over_text(const std::string& text) {
    return static_cast<const char*>(Parcel().hand_over(text.c_str(), text.size() + 1));
}

extern "C" {

STRATA_C strata_status strata_last_status() {
    return last_status;
}

STRATA_C const char* strata_message() {
    return last_message.data();
}

STRATA_C const char* strata_version() {
    return STRATA_VERSION;
}

STRATA_C void strata_free(const void* result) {
    if (result != nullptr) {
        ParcelHeader* header = static_cast<ParcelHeader*>(const_cast<void*>(result)) - 1;
        std::destroy_at(header);
        operator delete(header);
    }
}

STRATA_C strata_job* strata_job_new(int threads, strata_progress progress, void* user) {
    return guarded([&] {
        if (constexpr int most = 1024; threads < 0 || threads > most) {
            refuse("threads is {}, but must be from 0 to {}", threads, most);
        }
        auto made = std::make_unique<strata_job>();
        made->job = {threads, &made->cancelled};
        if (progress != nullptr) {
            made->job.progress = [=](double share) { progress(user, share); };
        }
        return made.release();
    });
}

STRATA_C strata_status strata_job_cancel(strata_job* job) {
    return guarded([&] { given(job, "job")->cancelled = true; });
}

STRATA_C void strata_job_free(strata_job* job) {
    delete job;
}

} // extern "C"

} // namespace strata::c_api
