#pragma once

// From a request to the list of its files: maps become series, and a series is cut into tiles.
// `map_files` does it all for a plain format; other outputs put the steps together themselves.

#include "export/request.hpp"

namespace strata {

/// A file that can be written stripe by stripe, beside the others that have the same samples.
struct StreamedFile {
    Region region;
    bool bottom_up = false;
    std::function<StripeWriter(const Plan&, Sink&)> start;
};

/// One file that an export will write.
struct ExportFile {
    /// What becomes of a file that is there already. One that is kept has no `write`.
    enum class Old { replaced, merged, kept };

    std::filesystem::path path;
    /// What to expect.
    double bytes = 0;
    /// The work that it takes, beside the other files.
    std::int64_t samples = 0;
    std::function<void(const Plan&, Sink&, const Job&)> write;
    /// Of a picture or a grid.
    Size size{0, 0};
    /// If given, what the user should know once all is written.
    std::function<std::vector<std::string>()> warnings{};
    std::optional<StreamedFile> streamed{};
    Old old = Old::replaced;
    /// The file may well have a tenth of its `bytes`.
    bool is_guess = true;
};

constexpr double bytes_of_a_note = 2000;

/// A file that belongs to the export, and stays as it is.
inline ExportFile kept_file(std::filesystem::path path) {
    return {.path = std::move(path), .write = nullptr, .old = ExportFile::Old::kept};
}

/// One map in one format, before it is cut into tiles.
struct Series {
    std::filesystem::path file;
    Map map;
    Layout layout;
    int bits = 8;
    // As in a `Raster`.
    bool bottom_up = false;
    bool in_metres = false;
    const Output* format = nullptr;
};

/// One file of a series.
struct SeriesTile {
    std::filesystem::path file;
    int column;
    int row;
    Region region;
};

/// The request's maps in its own format, each with its file's name.
std::vector<Series> series_of(const ExportRequest& request, const Layout& layout);

/// Turns a map such as `splat` into a series for each number, with the request's soft borders.
/// Refuses too many files, and one that its format cannot hold.
std::vector<Series> each_numbered(const ExportRequest& request, const std::vector<Series>& wanted);

/// Refuses tiles that are too large or too small for the series' format.
void check_size(const Series& series);

/// Those that this run writes.
std::vector<SeriesTile> tiles_of(const ExportRequest& request, const Series& series);

/// The tile's samples, written by the series' format.
ExportFile raster_file(const ExportRequest& request, const Series& series, const SeriesTile& tile);

/// A `raster_file` for each map and tile.
ExportFiles raster_files(const ExportRequest& request, const Layout& layout);
/// The same with the request's own layout, which is all that most formats need.
ExportFiles map_files(const ExportRequest& request, const Store& store);

/// "4.9 MB"
std::string bytes_in_words(double bytes);

/// "a/b.png" and "_c" give "a/b_c.png".
std::filesystem::path with_suffix(const std::filesystem::path& file, const std::string& suffix);

/// "a/b_x1_y0.png", for a tile that is counted along the rows.
std::filesystem::path tile_file(const std::filesystem::path& file, const Layout& layout, int tile);

} // namespace strata
