#include "base/atomic_file.hpp"

#include <cerrno>
#include <random>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {

namespace fs = std::filesystem;

namespace {

/// Waits until a file, or a folder's names, are on the disk. Returns 0 or an `errno`.
int flush_to_disk(const fs::path& path) {
#ifdef _WIN32
    const int file = _wopen(path.c_str(), _O_RDWR);
    const int problem = file < 0 || _commit(file) != 0 ? errno : 0;
    if (file >= 0) {
        _close(file);
    }
#else
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const int problem = file < 0 || fsync(file) != 0 ? errno : 0;
    if (file >= 0) {
        close(file);
    }
#endif
    return problem;
}

} // namespace

AtomicFile::AtomicFile(const fs::path& target) : name_(target), target_(target) {
    std::error_code ignored;
    const fs::file_status old = fs::status(target, ignored);
    if (fs::exists(old)) {
        if (!fs::is_regular_file(old)) {
            fail_because("it is not a regular file");
        }
        if ((old.permissions() & fs::perms::owner_write) == fs::perms::none) {
            fail_because("it is read-only");
        }
        // Renaming onto a link would replace the link, not the file that it points to.
        if (fs::is_symlink(target, ignored)) {
            target_ = fs::canonical(target, ignored);
        }
    }
    std::random_device random;
    temporary_ =
        target_.parent_path() / fmt::format(".strata-{:08x}{:08x}.tmp", random(), random());
    stream_.open(temporary_, std::ios::binary);
    check_stream();
    if (fs::exists(old)) {
        fs::permissions(temporary_, old.permissions(), ignored);
    }
}

AtomicFile::~AtomicFile() {
    stream_.close();
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void AtomicFile::append(std::string_view bytes) {
    stream_.write(bytes.data(), std::ssize(bytes));
    check_stream();
}

void AtomicFile::close() {
    if (stream_.is_open()) {
        stream_.close();
    }
    check_stream();
}

void AtomicFile::commit() {
    close();
    std::error_code problem;
    fs::rename(temporary_, target_, problem);
    if (problem) {
        fail_because(problem.message());
    }
}

void AtomicFile::commit_durably() {
    close();
    // Other errors say only that this file system cannot flush.
    if (const int problem = flush_to_disk(temporary_); problem == EIO || problem == ENOSPC) {
        fail_because(std::generic_category().message(problem));
    }
    commit();
    flush_to_disk(target_.parent_path() / ".");
}

void AtomicFile::fail_because(std::string_view cause) const {
    fail("cannot write {}: {}", quote_path(name_), cause);
}

void AtomicFile::check_stream() const {
    if (stream_.fail()) {
        fail_because(std::generic_category().message(errno));
    }
}

void write_file(const fs::path& file, std::string_view bytes) {
    AtomicFile out(file);
    out.write(bytes);
    out.commit_durably();
}

} // namespace strata
