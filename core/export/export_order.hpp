#pragma once

#include "export/formats.hpp"
#include "export/page.hpp"
#include "export/planet_view.hpp"
#include "outputs/engines/targets.hpp"

namespace strata {

/// A file that can be written stripe by stripe, beside the others that have the same samples.
struct StreamedFile {
    Region region;
    bool bottom_up = false;
    std::function<StripeWriter(const Plan&, Sink&)> start;
};

/// One file that an export will write.
struct ExportFile {
    std::filesystem::path path;
    /// What to expect; a guess where the format compresses.
    double bytes = 0;
    std::int64_t samples = 0;
    std::function<void(const Plan&, Sink&, const Job&)> write;
    /// If given, says whether the file that is there already must be kept instead.
    std::function<bool(const Recipe&)> is_users_work{};
    /// If given, what the user should know once all is written.
    std::function<std::vector<std::string>()> warnings{};
    std::optional<StreamedFile> streamed{};
};

constexpr double bytes_of_a_note = 2000;

/// "a/b.png" and "_c" give "a/b_c.png".
std::filesystem::path with_suffix(const std::filesystem::path& file, const std::string& suffix);

/// "a/b_x1_y0.png", for a tile that is counted along the rows.
std::filesystem::path tile_file(const std::filesystem::path& file, const Layout& layout, int tile);

/// An export's options, checked and worked out without sampling or touching the disk.
class ExportOrder {
public:
    /// Refuses options that are wrong, or past a format's limit. The recipe must be valid.
    ExportOrder(const Recipe& recipe, const ExportOptions& options, std::filesystem::path out);

    [[nodiscard]] const Layout& layout() const { return series_.front().layout; }
    /// Only for a sheet.
    [[nodiscard]] const std::optional<PrintedPage>& page() const { return page_; }
    [[nodiscard]] const std::optional<PlanetView>& projection() const { return projection_; }
    /// Refuses too many.
    [[nodiscard]] std::vector<ExportFile> files() const;

private:
    [[nodiscard]] ExportFile file_of(const Series& series, int tile) const;

    Recipe recipe_;
    ExportOptions options_;
    std::filesystem::path out_;
    const Target* target_ = nullptr;
    std::vector<Series> series_;
    std::optional<PrintedPage> page_;
    std::optional<PlanetView> projection_;
};

/// The order's files, without those that hold the user's own work.
std::vector<ExportFile> files_to_write(const Recipe& recipe, const ExportOptions& options,
                                       const std::filesystem::path& out);

} // namespace strata
