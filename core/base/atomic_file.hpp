#pragma once

#include <filesystem>
#include <fstream>

#include "base/sink.hpp"

namespace strata {

/// Writes under a temporary name beside the target, and renames on `commit`. Without a commit the
/// temporary file is removed, and whatever was at the target stays as it was.
class AtomicFile : public Sink {
public:
    explicit AtomicFile(const std::filesystem::path& target);
    ~AtomicFile() override;

    /// Ends the writing, so that only the renaming is left to `commit`.
    void close() override;
    void commit();
    /// The same, but even a power cut leaves the old file or the new one. It waits for the disk, so
    /// it is for what cannot be made again.
    void commit_durably();

private:
    void append(std::string_view bytes) override;
    [[noreturn]] void fail_because(std::string_view cause) const;
    void check_stream() const;

    std::filesystem::path name_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::ofstream stream_;
};

/// The whole text, through an `AtomicFile` and durably.
void write_file(const std::filesystem::path& file, std::string_view bytes);

} // namespace strata
