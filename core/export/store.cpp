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

void check_space(const fs::path& folder, const ExportFiles& files) {
    double least = 0;
    for (const ExportFile& file : files) {
        least += file.is_guess ? file.bytes / 10 : file.bytes;
    }
    // Some file systems report no sizes.
    std::error_code unknown;
    if (const fs::space_info space = fs::space(folder.empty() ? "." : folder, unknown);
        !unknown && space.capacity > 0 && least > static_cast<double>(space.available)) {
        fail("the export needs at least {}, but the disk of {} has {} free", bytes_in_words(least),
             quote_path(files.front().path), bytes_in_words(static_cast<double>(space.available)));
    }
}

/// Exports into one folder take turns to name their files, so that the last one wins them all.
void wait_for_turn(std::optional<FileLock>& turn, const fs::path& folder, bool needed,
                   const Job& job) {
    while (needed && turn.emplace(folder / ".strata.lock").refused()) {
        check_cancel(job);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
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

void protect_inputs(const fs::path& file, std::span<const fs::path> inputs) {
    for (const fs::path& input : inputs) {
        if (std::error_code missing; fs::equivalent(file, input, missing)) {
            refuse("{} is an input of this export, and would be lost; export to another place",
                   quote_path(file));
        }
    }
}

void DiskStore::prepare(const ExportRequest& request, const ExportFiles& files, const Job& job) {
    request_ = &request;
    files_ = files;
    inputs_.insert(inputs_.end(), {request.options.tileset, request.options.bake});
    check_bake_place(request.options.bake, files);
    folder_ = files.front().path.parent_path();
    if (std::error_code problem; request.output.is_folder()) {
        made_folder_ = fs::create_directory(folder_, problem);
        if (problem) {
            fail("cannot make the folder {}: {}", quote_path(folder_), problem.message());
        }
    }
    AtomicFile(files.front().path).close();
    check_space(folder_, files);
    std::optional<FileLock> turn;
    wait_for_turn(turn, folder_, request.output.is_folder(), job);
    std::ignore = check_old_files();
}

std::optional<OwnFiles> DiskStore::check_old_files() const {
    for (const ExportFile& file : files_) {
        if (file.old != ExportFile::Old::kept) {
            protect_inputs(file.path, inputs_);
        }
    }
    // Where nothing locks, the run of another tile may be naming the files that all share. They are
    // known for harmless only once their bytes are.
    if (!request_->output.is_folder() || (request_->options.tile && written_.empty())) {
        return std::nullopt;
    }
    OwnFiles::Sums sums;
    for (const SummedFile& file : written_) {
        sums[to_text(file.name)] = file.sum.value();
    }
    OwnFiles own(*request_, files_, sums);
    for (const Path& file : own.stale()) {
        protect_inputs(file, inputs_);
    }
    return own;
}

Sink& DiskStore::open(const Path& file) {
    const std::lock_guard lock(mutex_);
    return written_.emplace_back(file);
}

void DiskStore::commit(const Job& job) {
    std::optional<FileLock> turn;
    wait_for_turn(turn, folder_, written_.size() > 1, job);
    const std::optional<OwnFiles> own = check_old_files();
    check_cancel(job);
    if (own) {
        own->list_both();
    }
    for (SummedFile& written : written_) {
        written.file.commit();
    }
    if (own) {
        own->finish();
    }
}

} // namespace strata
