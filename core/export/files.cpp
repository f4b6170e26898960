#include "export/files.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"
#include "products/level/splat.hpp"

namespace strata {
namespace {

constexpr std::size_t most_files = 100'000;

int tiles_to_write(const ExportOptions& options, const Layout& layout) {
    return options.tile ? 1 : layout.tiles.width * layout.tiles.height;
}

} // namespace

std::vector<Series> series_of(const ExportRequest& request, const Layout& layout) {
    std::vector<Series> all;
    for (const Map& map : request.maps) {
        std::string suffix = request.maps.size() > 1 ? "_" + map.name() : "";
        std::ranges::replace(suffix, '.', '_');
        // 256 levels would be terraces on a terrain.
        const bool is_ground = map.product->shown.key == Product::Key::heights;
        all.push_back({.file = with_suffix(request.out, suffix),
                       .map = map,
                       .layout = layout,
                       .bits = request.options.bits.value_or(is_ground ? 16 : 8),
                       .format = &request.output});
    }
    return each_numbered(request, all);
}

std::vector<Series> each_numbered(const ExportRequest& request, const std::vector<Series>& wanted) {
    const ExportOptions& options = request.options;
    const Layout& layout = wanted.front().layout;
    validate_soft_borders(options.soft_borders,
                          request.planet ? export_scale(request.recipe.world.size, options)
                                         : layout.whole.scale);
    std::vector<Series> all;
    for (const Series& series : wanted) {
        check_size(series);
        for (const Map& map : series.map.each(request.recipe)) {
            Series one = series;
            one.map = map;
            one.map.soft_borders = options.soft_borders;
            if (map != series.map) {
                one.file = with_suffix(series.file, fmt::format("_{}", map.number));
            }
            if (std::ranges::count(all, one.file, &Series::file) == 0) {
                all.push_back(one);
            }
        }
    }
    if (const std::size_t count = all.size() * tiles_to_write(options, layout);
        count > most_files) {
        refuse("that makes {} files, but the limit is {}; export one tile at a time", count,
               most_files);
    }
    return all;
}

void check_size(const Series& series) {
    const Output& format = *series.format;
    const auto refuse_because = [&](Size samples, const std::string& rule) {
        refuse("{}x{} samples do not fit {}, which holds {}", samples.width, samples.height,
               format.noun(), rule);
    };
    if (const Size tile = series.layout.smallest_tile();
        std::min(tile.width, tile.height) < format.shortest_side) {
        refuse_because(tile, fmt::format("at least {0}x{0}", format.shortest_side));
    }
    const Size tile = series.layout.largest_tile();
    if (std::int64_t{tile.width} * tile.height >
        std::int64_t{format.largest_square} * format.largest_square) {
        refuse_because(tile, fmt::format("at most {0}x{0}; use tiles", format.largest_square));
    }
    if (std::max(tile.width, tile.height) > format.longest_side) {
        refuse_because(tile, fmt::format("at most {} a side; use tiles", format.longest_side));
    }
}

std::vector<SeriesTile> tiles_of(const ExportRequest& request, const Series& series) {
    const Layout& layout = series.layout;
    std::vector<SeriesTile> tiles;
    for (int nth = 0; nth < tiles_to_write(request.options, layout); ++nth) {
        const int index = request.options.tile.value_or(nth);
        const int column = index % layout.tiles.width;
        const int row = index / layout.tiles.width;
        tiles.push_back(
            {request.options.tiles ? tile_file(series.file, layout, index) : series.file, column,
             row, layout.tile(column, row)});
    }
    return tiles;
}

ExportFile raster_file(const ExportRequest& request, const Series& series, const SeriesTile& tile) {
    const Output& format = *series.format;
    const Encoding encoding = format.encoding(series.map, series.bits).value_or(Encoding::rgb8);
    const auto raster = [=, &format, options = request.options, planet = request.planet,
                         carry = request.carry](const Plan& plan) {
        const Raster plain{.plan = plan,
                           .map = series.map,
                           .region = tile.region,
                           .encoding = encoding,
                           .left = series.layout.left_of(tile.column),
                           .top = series.layout.top_of(tile.row),
                           .bottom_up = series.bottom_up,
                           .in_metres = series.in_metres,
                           .options = options,
                           .carry = carry};
        return planet ? planet->projected(plain, format.has_alpha) : plain;
    };
    const std::int64_t samples = std::int64_t{tile.region.width} * tile.region.height;
    const double bytes = format.bytes_per_sample != nullptr
                             ? format.bytes_per_sample(series.map, encoding)
                             : bytes_per_sample(encoding) * (series.in_metres ? 3 : 1);
    ExportFile file{tile.file, static_cast<double>(samples) * bytes, samples,
                    [raster, &format](const Plan& plan, Sink& sink, const Job& job) {
                        format.write != nullptr
                            ? format.write(raster(plan), sink, job)
                            : write_stripes(format.start(raster(plan), sink), job);
                    },
                    Size{tile.region.width, tile.region.height}};
    file.is_guess = format.bytes_per_sample != nullptr;
    if (format.start != nullptr) {
        file.streamed = {tile.region, series.bottom_up,
                         [raster, &format](const Plan& plan, Sink& sink) {
                             return format.start(raster(plan), sink);
                         }};
    }
    return file;
}

ExportFiles raster_files(const ExportRequest& request, const Layout& layout) {
    ExportFiles files;
    for (const Series& series : series_of(request, layout)) {
        for (const SeriesTile& tile : tiles_of(request, series)) {
            files.push_back(raster_file(request, series, tile));
        }
    }
    return files;
}

ExportFiles map_files(const ExportRequest& request, const Store& /*store*/) {
    return raster_files(request, request.layout());
}

std::string bytes_in_words(double bytes) {
    for (const char* unit : {"kB", "MB", "GB"}) {
        if ((bytes /= 1000) < 999.5) {
            return fmt::format("{:.{}f} {}", bytes, bytes < 9.95 ? 1 : 0, unit);
        }
    }
    return fmt::format("{:.1f} TB", bytes / 1000);
}

std::filesystem::path with_suffix(const std::filesystem::path& file, const std::string& suffix) {
    return file.parent_path() / to_path(to_text(file.stem()) + suffix + to_text(file.extension()));
}

std::filesystem::path tile_file(const std::filesystem::path& file, const Layout& layout, int tile) {
    const int columns = layout.tiles.width;
    return with_suffix(file, fmt::format("_x{}_y{}", tile % columns, tile / columns));
}

} // namespace strata
