#pragma once

// A target's folder lists the files that Strata wrote there, so that it holds one export, and
// nothing of the user's is lost.

#include <map>
#include <set>

#include "export/files.hpp"
#include "strata/error.hpp"

namespace strata {

/// The refusal that `--force` overrides.
class FilesInTheWay : public Error {
public:
    FilesInTheWay(const std::filesystem::path& folder, const std::vector<std::string>& names);

    /// The same, without the advice.
    std::string fact;
};

/// What the list has for a file's bytes, which may come in pieces.
class Checksum {
public:
    Checksum();
    void add(std::string_view bytes);
    [[nodiscard]] std::uint64_t value() const;

private:
    std::shared_ptr<void> state_;
};

/// The list, against the folder as it is now. Make and use one only while the folder is locked.
class OwnFiles {
public:
    using Sums = std::map<std::string, std::uint64_t>;

    /// `written` has the checksums of the new files, once they are known. Throws `FilesInTheWay`.
    OwnFiles(const ExportRequest& request, const ExportFiles& files, const Sums& written);

    /// Those of an earlier export that this one lacks.
    [[nodiscard]] const std::vector<std::filesystem::path>& stale() const { return stale_; }
    /// Lists the old files and the new, so that the list is true even if the renaming is cut short.
    void list_both() const;
    /// Removes the stale files, and lists the rest.
    void finish() const;

private:
    using List = std::set<std::pair<std::string, std::uint64_t>>;

    void read_list(const Output& output);
    void write_list(const List& list) const;
    [[nodiscard]] bool is_listed(const std::string& name) const;
    [[nodiscard]] bool is_unchanged(const std::string& name) const;
    void forget(const std::string& name);

    std::filesystem::path folder_;
    List before_;
    List after_;
    std::vector<std::filesystem::path> stale_;
};

} // namespace strata
