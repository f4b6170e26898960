#pragma once

#include "export/options.hpp"
#include "export/raster.hpp"
#include "recipe/limits.hpp"

namespace strata {

struct ExportFile;
class Store;
using ExportFiles = std::vector<ExportFile>;

/// A format, a target's folder or a sheet: a row of the table in outputs/output_table.cpp.
struct Output {
    /// A format's usual extension, or what `--target` takes. It differs from row to row.
    std::string name;
    std::string title;
    /// In words.
    std::string holds;
    /// The usual one first. A folder has none.
    std::vector<std::string> extensions{};
    /// The options that it takes.
    std::vector<Group> groups;
    /// Lists its files, and samples nothing. The store has those of an earlier export.
    ExportFiles (*files)(const ExportRequest&, const Store&);
    /// For a folder that has no list of Strata's files: whether this is one of them, unchanged.
    bool (*wrote_unlisted)(const std::filesystem::path&) = nullptr;

    // A folder has none of the rest.
    /// How a sample of the map is stored, given `--bits`. Nothing for a map that it cannot hold.
    std::optional<Encoding> (*encoding)(const Map&, int bits) = nullptr;
    /// Writes the header, if the format streams.
    StripeWriter (*start)(const Raster&, Sink&) = nullptr;
    /// The whole file. If it has both, this is for a file that shares its samples with no other.
    void (*write)(const Raster&, Sink&, const Job&) = nullptr;
    /// Typical, unless the samples lie in the file as they are.
    double (*bytes_per_sample)(const Map&, Encoding) = nullptr;
    std::string usual_map = "biome";
    /// It can leave the corners around a globe clear.
    bool has_alpha = false;
    int shortest_side = 1;
    int longest_side = limits::side;
    /// A format that cannot stream holds as many samples as a square with this side.
    int largest_square = limits::side;

    [[nodiscard]] bool is_folder() const { return extensions.empty(); }
    [[nodiscard]] bool takes(Group group) const {
        return group == Group::any || std::ranges::count(groups, group) > 0;
    }
    [[nodiscard]] bool holds_map(const Map& map) const {
        return !is_folder() && encoding(map, 8).has_value();
    }
    /// As a sentence names it.
    [[nodiscard]] std::string noun() const {
        return is_folder() ? "the target " + name
                           : "a " + extensions[0] + (takes(Group::page) ? " sheet" : " file");
    }
};

using Outputs = std::span<const Output>;

} // namespace strata
