#pragma once

#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace strata {

/// Looks at one file's time and size twice a second, on a thread of its own, so that no frame is
/// drawn for it. That also sees an editor that saves by renaming, and a file on a network.
class FileWatch {
public:
    /// `wake` is called from that thread when the file has changed.
    explicit FileWatch(std::function<void()> wake);
    FileWatch(const FileWatch&) = delete;
    FileWatch& operator=(const FileWatch&) = delete;
    ~FileWatch();

    /// Watches this file from now on, or none if the path is empty. Returns whether it may have
    /// changed since the last call.
    bool changed(const std::filesystem::path& file);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    static Stamp stamp_of(const std::filesystem::path& file);
    void work();

    std::function<void()> wake_;
    std::mutex mutex_;
    std::condition_variable told_;
    std::filesystem::path file_;
    Stamp stamp_;
    bool changed_ = false;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace strata
