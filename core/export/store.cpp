#include "export/store.hpp"

#include <chrono>
#include <thread>

#include "base/fail.hpp"
#include "base/file_lock.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

void check_bake_place(const fs::path& bake, const ExportFiles& files) {
    const auto place = [](const fs::path& path) {
        std::error_code ignored;
        return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    };
    for (const ExportFile& file : files) {
        if (file.path.filename() == bake.filename() && place(file.path) == place(bake)) {
            refuse("{} is a file of the export, and cannot hold the bake too", quote_path(bake));
        }
    }
}

} // namespace

std::string MemoryStore::read(const Path& file) const {
    const auto found = files.find(file);
    return found != files.end() ? found->second : "";
}

Sink& MemoryStore::open(const Path& file) {
    const std::lock_guard lock(mutex_);
    return written_[file];
}

void MemoryStore::commit(const Job& /*job*/) {
    for (auto& [file, sink] : std::exchange(written_, {})) {
        files[file] = std::move(sink.bytes);
    }
}

DiskStore::~DiskStore() {
    written_.clear();
    if (std::error_code ignored; made_folder_) {
        fs::remove(folder_, ignored);
    }
}

std::string read_from_disk(const fs::path& file) {
    constexpr std::uintmax_t most_bytes = 1 << 30;
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(file, missing);
    if (missing) {
        return "";
    }
    if (size > most_bytes) {
        refuse("{} is larger than 1 GiB, the most that Strata merges", quote_path(file));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
        fail("cannot read {}: {}", quote_path(file), std::generic_category().message(errno));
    }
    return bytes;
}

void DiskStore::prepare(const ExportRequest& request, const ExportFiles& files) {
    check_bake_place(request.options.bake, files);
    folder_ = files.front().path.parent_path();
    if (std::error_code problem; request.output.is_folder()) {
        made_folder_ = fs::create_directory(folder_, problem);
        if (problem) {
            fail("cannot make the folder {}: {}", quote_path(folder_), problem.message());
        }
    }
    AtomicFile(files.front().path).close();
}

Sink& DiskStore::open(const Path& file) {
    const std::lock_guard lock(mutex_);
    return written_.emplace_back(file);
}

void DiskStore::commit(const Job& job) {
    // Exports into one folder take turns to name their files, so that the last one wins them all.
    std::optional<FileLock> turn;
    while (written_.size() > 1 && turn.emplace(folder_ / ".strata.lock").refused()) {
        check_cancel(job);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    check_cancel(job);
    for (AtomicFile& file : written_) {
        file.commit();
    }
}

} // namespace strata
