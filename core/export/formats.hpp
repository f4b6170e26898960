#pragma once

// The one table of file formats, for the command line and the window alike.

#include <filesystem>
#include <optional>
#include <span>

#include "base/sink.hpp"
#include "export/raster.hpp"
#include "recipe/limits.hpp"

namespace strata {

/// A file that goes with a biome map, and is the same for all its tiles.
struct Companion {
    std::string_view suffix;
    void (*write)(const Plan&, const std::string& stem, Sink&);
};

struct Format {
    /// The usual one first.
    std::vector<std::string> extensions;
    std::string title;
    /// The maps that it can hold, in words.
    std::string holds;
    /// Nothing for a map that it cannot hold.
    std::optional<Encoding> (*encoding)(const Map&, int bits);
    /// Writes the header, if the format streams.
    StripeWriter (*start)(const Raster&, Sink&) = nullptr;
    /// The whole file. If it has both, this is for a file that shares its samples with no other.
    void (*write)(const Raster&, Sink&, const Job&) = nullptr;
    /// Typical, where the format compresses.
    double (*bytes_per_sample)(const Map&, Encoding);
    std::vector<Companion> companions{};

    /// Its tiles always share their edges, since they would have gaps between them otherwise.
    bool is_mesh = false;
    /// Its files are merged with the old ones and share a tileset, so it has no `write` of its own.
    bool is_tile_map = false;
    /// Only the program's press writes it; see export/print_order.hpp.
    bool is_vector = false;
    int shortest_side = 1;
    int longest_side = limits::side;
    /// A format that cannot stream holds as many samples as a square with this side.
    int largest_square = limits::side;

    [[nodiscard]] bool takes(const Map& map) const { return encoding(map, 8).has_value(); }
    /// Refuses a file that is too large or too small.
    void check(Size samples) const;
};

const std::vector<Format>& formats();

/// By the file's extension, in any letter case. Refuses one that is unknown.
const Format& format_of(const std::filesystem::path& file);

} // namespace strata
