#include "export/own_files.hpp"

#include <fstream>
#include <sstream>

#include <fmt/ranges.h>
#include <xxhash.h>

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_name = ".strata-files";
/// In place of the checksum of a file that has the user's work merged into it.
constexpr std::uint64_t users_work = 0;

std::string words_for(const fs::path& folder, const std::vector<std::string>& names) {
    constexpr std::size_t most_named = 20;
    std::vector<std::string> named;
    for (const std::string& name : std::span(names).first(std::min(names.size(), most_named))) {
        named.push_back(quote(name));
    }
    return fmt::format(
        "{} has files that Strata did not write, or that were changed since: {}{}",
        quote_path(folder), fmt::join(named, ", "),
        names.size() > most_named ? fmt::format(" and {} more", names.size() - most_named) : "");
}

std::uint64_t checksum_of(const fs::path& file) {
    Checksum sum;
    std::ifstream in(file, std::ios::binary);
    for (std::string piece(1 << 16, '\0'); in;) {
        sum.add({piece.data(),
                 static_cast<std::size_t>(in.read(piece.data(), std::ssize(piece)).gcount())});
    }
    return sum.value();
}

/// Only these are ever opened or removed, so no line of the list can lead out of the folder.
std::set<std::string> plain_files_in(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.is_regular_file(ignored)) {
            names.insert(to_text(entry.path().filename()));
        }
    }
    return names;
}

/// A run that writes one tile lists only that one's files. For the file of another tile of the same
/// export, this gives the name of its fellow.
std::string in_this_tile(const std::string& name, const ExportOptions& options) {
    const std::size_t start = name.rfind("_x");
    if (!options.tile || start == std::string::npos) {
        return name;
    }
    const Size tiles = tile_grid(options);
    std::istringstream in(name.substr(start + 2));
    int column = 0;
    int row = 0;
    std::string rest;
    (in >> column).ignore(2) >> row >> rest;
    return in && column < tiles.width && row < tiles.height
               ? fmt::format("{}_x{}_y{}{}", name.substr(0, start), *options.tile % tiles.width,
                             *options.tile / tiles.width, rest)
               : name;
}

} // namespace

FilesInTheWay::FilesInTheWay(const fs::path& folder, const std::vector<std::string>& names)
    : Error(Kind::input,
            words_for(folder, names) + "; move them away, or give --force to lose them"),
      fact(words_for(folder, names)) {}

Checksum::Checksum() : state_(XXH3_createState(), XXH3_freeState) {
    if (XXH3_64bits_reset(static_cast<XXH3_state_t*>(state_.get())) != XXH_OK) {
        throw std::bad_alloc();
    }
}

void Checksum::add(std::string_view bytes) {
    XXH3_64bits_update(static_cast<XXH3_state_t*>(state_.get()), bytes.data(), bytes.size());
}

std::uint64_t Checksum::value() const {
    return XXH3_64bits_digest(static_cast<XXH3_state_t*>(state_.get()));
}

OwnFiles::OwnFiles(const ExportRequest& request, const ExportFiles& files, const Sums& written)
    : folder_(request.out) {
    read_list(request.output);
    after_ = before_;
    std::vector<std::string> in_the_way;
    std::set<std::string> wanted;
    for (const ExportFile& file : files) {
        const std::string name = to_text(file.path.filename());
        wanted.insert(name);
        if (file.old == ExportFile::Old::kept) {
            continue;
        }
        std::error_code ignored;
        const bool is_users = fs::is_regular_file(file.path, ignored) && !is_unchanged(name);
        const std::uint64_t sum = written.contains(name) ? written.at(name) : users_work;
        // Nothing is lost where the new bytes are the old ones.
        if (is_users && file.old == ExportFile::Old::replaced && sum != checksum_of(file.path)) {
            in_the_way.push_back(name);
        }
        forget(name);
        after_.emplace(name, is_users && file.old == ExportFile::Old::merged ? users_work : sum);
    }

    const auto is_stale = [&](const std::string& name) {
        return is_listed(name) && !wanted.contains(in_this_tile(name, request.options));
    };
    const std::set<std::string> present = plain_files_in(folder_);
    for (const std::string& name : present) {
        if (!is_stale(name)) {
            continue;
        }
        stale_.push_back(folder_ / to_path(name));
        // An engine rewrites the settings that lie beside a file, and they go when it goes.
        const bool follows = name.ends_with(".import") && is_stale(to_text(stale_.back().stem()));
        if (!follows && !is_unchanged(name)) {
            in_the_way.push_back(name);
        }
    }
    std::erase_if(after_, [&](const auto& line) { return is_stale(line.first); });
    if (!in_the_way.empty() && !request.options.force) {
        throw FilesInTheWay(folder_, in_the_way);
    }
}

void OwnFiles::read_list(const Output& output) {
    // A pipe or a device in its place might never end.
    std::ifstream in;
    if (std::error_code ignored; fs::is_regular_file(folder_ / list_name, ignored)) {
        in.open(folder_ / list_name, std::ios::binary);
    }
    if (!in.is_open() && output.wrote_unlisted != nullptr) {
        for (const std::string& name : plain_files_in(folder_)) {
            if (const fs::path file = folder_ / to_path(name); output.wrote_unlisted(file)) {
                before_.emplace(name, checksum_of(file));
            }
        }
    }
    for (std::string line; std::getline(in, line);) {
        std::uint64_t sum = 0;
        if (std::string name; std::istringstream(line) >> std::hex >> sum >> name) {
            before_.emplace(name, sum);
        }
    }
}

void OwnFiles::write_list(const List& list) const {
    // A link in its place would have this write to a file outside the folder.
    if (std::error_code ignored; fs::is_symlink(folder_ / list_name, ignored)) {
        fs::remove(folder_ / list_name, ignored);
    }
    AtomicFile file(folder_ / list_name);
    file.write("# The files that Strata wrote here. It replaces or removes no others, nor any that "
               "changed.\n");
    for (const auto& [name, sum] : list) {
        file.write(fmt::format("{:016x} {}\n", sum, name));
    }
    file.commit();
}

bool OwnFiles::is_listed(const std::string& name) const {
    const auto line = before_.lower_bound({name, 0});
    return line != before_.end() && line->first == name;
}

bool OwnFiles::is_unchanged(const std::string& name) const {
    // Strata makes no links, and no list can speak for the file that one leads to.
    const fs::path file = folder_ / to_path(name);
    std::error_code ignored;
    return is_listed(name) && !fs::is_symlink(file, ignored) &&
           before_.contains({name, checksum_of(file)});
}

void OwnFiles::forget(const std::string& name) {
    after_.erase(after_.lower_bound({name, 0}), after_.upper_bound({name, UINT64_MAX}));
}

void OwnFiles::list_both() const {
    List both = before_;
    both.insert(after_.begin(), after_.end());
    write_list(both);
}

void OwnFiles::finish() const {
    for (const fs::path& file : stale_) {
        std::error_code problem;
        if (fs::remove(file, problem); problem) {
            fail("cannot remove {}: {}", quote_path(file), problem.message());
        }
    }
    write_list(after_);
}

} // namespace strata
