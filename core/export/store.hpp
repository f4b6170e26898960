#pragma once

// Where an export's files go: to the disk, or into memory.

#include <list>
#include <map>
#include <mutex>

#include "base/atomic_file.hpp"
#include "export/files.hpp"

namespace strata {

/// No file is replaced until `commit`, and none is ever left in part. One store serves one export.
class Store {
public:
    using Path = std::filesystem::path;

    virtual ~Store() = default;

    /// What the file holds before this export; empty if there is none.
    [[nodiscard]] virtual std::string read(const Path& file) const = 0;
    /// Refuses files that could not be written, before any slow work.
    virtual void prepare(const ExportRequest& /*request*/, const ExportFiles& /*files*/) {}
    /// Any thread may call. The sink lasts as long as the store.
    virtual Sink& open(const Path& file) = 0;
    virtual void commit(const Job& job) = 0;
};

class MemoryStore : public Store {
public:
    std::map<Path, std::string> files;

    [[nodiscard]] std::string read(const Path& file) const override;
    Sink& open(const Path& file) override;
    void commit(const Job& job) override;

private:
    std::mutex mutex_;
    std::map<Path, MemorySink> written_;
};

/// Empty if there is no such file.
std::string read_from_disk(const std::filesystem::path& file);

class DiskStore : public Store {
public:
    /// Takes away a folder that it made and that stayed empty.
    ~DiskStore() override;

    [[nodiscard]] std::string read(const Path& file) const override { return read_from_disk(file); }
    void prepare(const ExportRequest& request, const ExportFiles& files) override;
    Sink& open(const Path& file) override;
    void commit(const Job& job) override;

private:
    Path folder_;
    bool made_folder_ = false;
    std::mutex mutex_;
    std::list<AtomicFile> written_;
};

} // namespace strata
