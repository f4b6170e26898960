#pragma once

// Where an export's files go: to the disk, or into memory.

#include <list>
#include <map>
#include <mutex>

#include "base/atomic_file.hpp"
#include "export/own_files.hpp"

namespace strata {

/// No file is replaced until `commit`, and none is ever left in part. One store serves one export.
class Store {
public:
    using Path = std::filesystem::path;

    virtual ~Store() = default;

    /// What the file holds before this export; empty if there is none.
    [[nodiscard]] virtual std::string read(const Path& file) const = 0;
    /// Refuses files that could not be written, before any slow work. The request must last until
    /// the commit.
    virtual void prepare(const ExportRequest& /*request*/, const ExportFiles& /*files*/,
                         const Job& /*job*/) {}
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

/// Refuses to write over one of the files that the work was made from, by any path to it.
void protect_inputs(const std::filesystem::path& file,
                    std::span<const std::filesystem::path> inputs);

/// It replaces none of the export's inputs, and keeps a target's folder by its `OwnFiles`.
class DiskStore : public Store {
public:
    /// The files that the recipe was read from. The request adds its tileset and its bake.
    explicit DiskStore(std::vector<Path> inputs = {}) : inputs_(std::move(inputs)) {}
    /// Takes away a folder that it made and that stayed empty.
    ~DiskStore() override;

    [[nodiscard]] std::string read(const Path& file) const override { return read_from_disk(file); }
    void prepare(const ExportRequest& request, const ExportFiles& files, const Job& job) override;
    Sink& open(const Path& file) override;
    void commit(const Job& job) override;

private:
    struct SummedFile : Sink {
        explicit SummedFile(const Path& path) : name(path.filename()), file(path) {}
        void append(std::string_view bytes) override {
            sum.add(bytes);
            file.write(bytes);
        }
        void close() override { file.close(); }

        Path name;
        AtomicFile file;
        Checksum sum;
    };

    /// Refuses to lose an input, or a file of the user's in a target's folder.
    [[nodiscard]] std::optional<OwnFiles> check_old_files() const;

    std::vector<Path> inputs_;
    const ExportRequest* request_ = nullptr;
    ExportFiles files_;
    Path folder_;
    bool made_folder_ = false;
    std::mutex mutex_;
    std::list<SummedFile> written_;
};

} // namespace strata
