#include "base/mutex.hpp"

#include <memory>

#ifndef _WIN32
#include <pthread.h>
#endif

namespace strata {
namespace {

int forks_so_far = 0;
std::mutex renewing_a_mutex;

} // namespace

void Mutex::lock() {
#ifndef _WIN32
    [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] {
        ++forks_so_far;
        std::construct_at(&renewing_a_mutex);
    });
#endif
    if (forks_ != forks_so_far) {
        const std::lock_guard renewing(renewing_a_mutex);
        if (forks_ != forks_so_far) {
            std::construct_at(&mutex_);
            forks_ = forks_so_far;
        }
    }
    mutex_.lock();
}

} // namespace strata
