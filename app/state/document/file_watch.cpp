#include "state/document/file_watch.hpp"

#include <chrono>

namespace strata {

FileWatch::FileWatch(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this] { work(); }) {}

FileWatch::~FileWatch() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    told_.notify_one();
    thread_.join();
}

bool FileWatch::changed(const std::filesystem::path& file) {
    const std::lock_guard lock(mutex_);
    if (file != file_) {
        file_ = file;
        stamp_ = stamp_of(file);
        changed_ = !file.empty();
        told_.notify_one();
    }
    return std::exchange(changed_, false);
}

FileWatch::Stamp FileWatch::stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    return {std::filesystem::last_write_time(file, missing),
            std::filesystem::file_size(file, missing)};
}

void FileWatch::work() {
    std::unique_lock lock(mutex_);
    while (!closing_) {
        if (file_.empty()) {
            told_.wait(lock);
            continue;
        }
        // A slow network must not hold up the window's next frame.
        const std::filesystem::path file = file_;
        lock.unlock();
        const Stamp now = stamp_of(file);
        lock.lock();
        if (file == file_ && std::exchange(stamp_, now) != now) {
            changed_ = true;
            wake_();
        }
        told_.wait_for(lock, std::chrono::milliseconds(500), [&] { return closing_; });
    }
}

} // namespace strata
