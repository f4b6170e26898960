#include "export/export_order.hpp"

#include <utility>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "export/print_order.hpp"
#include "outputs/engines/engine_files.hpp"
#include "outputs/tiled/tile_map_files.hpp"
#include "products/level/materials.hpp"
#include "products/level/splat.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files = 100'000;

Encoding encoding_of(const Series& series) {
    const Format& format = format_of(series.file);
    const std::optional<Encoding> encoding = format.encoding(series.map, series.bits);
    if (!encoding) {
        refuse("the map is {}, but a {} file holds {}", series.map.name(), format.extensions[0],
               format.holds);
    }
    return *encoding;
}

std::vector<Series> series_of(const Recipe& recipe, const ExportOptions& options,
                              const std::optional<PlanetView>& projection, const fs::path& out) {
    Layout layout = projection ? projection->lay_out(options) : lay_out(recipe.world, options);
    if (format_of(out).is_mesh && !std::exchange(layout.shared_edges, true) && !options.region) {
        // The last pixels need vertices on their far sides too.
        ++layout.whole.width;
        ++layout.whole.height;
    }
    layout.check();
    const int bits = options.bits.value_or(8);
    const bool painted_sheet = wants_sheet(options) && !format_of(out).is_vector;
    const std::vector<Map> maps =
        parse_maps(options.map.value_or(painted_sheet ? "atlas" : "biome"));
    std::vector<Series> all;
    bool deep = false;
    for (const Map& map : maps) {
        Series series{out, map, layout, bits};
        const Encoding encoding = encoding_of(series);
        if (projection) {
            projection->check(map, format_of(out));
        }
        deep |= map.has_values() && encoding != Encoding::grey8 && encoding != Encoding::rgb8;
        if (maps.size() > 1) {
            std::string name = map.name();
            std::ranges::replace(name, '.', '_');
            series.file = with_suffix(out, "_" + name);
        }
        all.push_back(series);
    }
    if (bits != 8 && (bits != 16 || !deep)) {
        refuse("bits is {}, but must be 8, or 16 for a grey map such as height in a PNG", bits);
    }
    return all;
}

void soften(std::vector<Series>& all, double soft_borders, double scale) {
    validate_soft_borders(soft_borders, scale);
    bool used = false;
    for (Series& series : all) {
        if (series.map.has_weights() || series.map.product == terrain3d_control_map().product) {
            series.map.soft_borders = soft_borders;
            used = true;
        }
    }
    if (soft_borders > 0 && !used) {
        refuse("soft borders need a splat or weight map");
    }
}

/// Turns a map such as `splat` into a series for each number.
std::vector<Series> numbered(const std::vector<Series>& wanted, const Recipe& recipe) {
    std::vector<Series> all;
    for (const Series& series : wanted) {
        for (const Map& map : series.map.each(recipe)) {
            Series one = series;
            one.map = map;
            if (map != series.map) {
                one.file = with_suffix(series.file, fmt::format("_{}", map.number));
            }
            if (std::ranges::count(all, one.file, &Series::file) == 0) {
                all.push_back(one);
            }
        }
    }
    return all;
}

void add_companions(const Series& series, std::vector<ExportFile>& files) {
    const std::string stem = to_text(series.file.stem());
    for (const Companion& companion : format_of(series.file).companions) {
        files.push_back({series.file.parent_path() / to_path(stem + std::string(companion.suffix)),
                         bytes_of_a_note, 0,
                         [stem, &companion](const Plan& plan, Sink& file, const Job&) {
                             companion.write(plan, stem, file);
                         }});
    }
}

/// An option that has no effect is more likely a mistake than not.
void check_format_options(ExportOptions options, const Format& format) {
    if (wants_sheet(options)) {
        options.grid.clear();
    }
    if ((options.max_error || options.texture || options.water) && !format.is_mesh) {
        refuse("max error, texture and water need a .glb file");
    }
    if (options.max_error && !(*options.max_error >= 0 && *options.max_error <= 1e9)) {
        refuse("max error is {}, but must be from 0 to 1000000000 metres", *options.max_error);
    }
    if (has_tile_map_options(options) && !format.is_tile_map) {
        refuse("grid, tile size, transitions, clean, tileset and terrains need a .tmx file or the "
               "target tiled; a grid may also go on a page");
    }
}

} // namespace

fs::path with_suffix(const fs::path& file, const std::string& suffix) {
    return file.parent_path() / to_path(to_text(file.stem()) + suffix + to_text(file.extension()));
}

fs::path tile_file(const fs::path& file, const Layout& layout, int tile) {
    const int columns = layout.tiles.width;
    return with_suffix(file, fmt::format("_x{}_y{}", tile % columns, tile / columns));
}

ExportOrder::ExportOrder(const Recipe& recipe, const ExportOptions& options, fs::path out)
    : recipe_(recipe), options_(options), out_(std::move(out)) {
    if (wants_sheet(options)) {
        check_sheet_file(options, out_);
    }
    projection_ = projection_of(options, recipe.world);
    if (options.target.empty()) {
        series_ = series_of(recipe, options, projection_, out_);
    } else {
        if (out_.empty()) {
            refuse("a target needs a folder to write to");
        }
        target_ = &target_named(options.target);
        series_ = target_->series(target_->lay_out(recipe.world, options));
        for (Series& series : series_) {
            series.file = out_ / series.file;
            series.axes = target_->axes != nullptr ? target_->axes(recipe.world, layout()) : Axes{};
        }
        std::erase_if(series_, [&](const Series& series) {
            return series.map.has_objects() &&
                   (recipe.scatter.empty() || !objects_fit_a_target(recipe, series));
        });
    }
    soften(series_, options.soft_borders,
           projection_ ? export_scale(recipe.world.size, options) : layout().whole.scale);
    series_ = numbered(series_, recipe);
    check_format_options(options, format_of(series_.front().file));
    if (recipe.world.wrap == Wrap::sphere && options.region &&
        format_of(series_.front().file).extensions[0] == ".geojson") {
        check_geojson_region(layout().whole, recipe.world.size);
    }
    page_ = page_of(options, recipe.world, layout().whole);
    for (Series& series : series_) {
        if (format_of(series.file).is_tile_map) {
            series.layout = tile_map_layout(recipe.world, series.layout, options);
        }
        format_of(series.file).check(series.layout.smallest_tile());
        format_of(series.file).check(series.layout.largest_tile());
    }
}

ExportFile ExportOrder::file_of(const Series& series, int tile) const {
    if (series.map.has_objects()) {
        return objects_file(recipe_, series, tile, options_);
    }
    const Layout& layout = series.layout;
    const int column = tile % layout.tiles.width;
    const int row = tile / layout.tiles.width;
    const Region region = layout.tile(column, row);
    const Format& format = format_of(series.file);
    const fs::path path = options_.tiles ? tile_file(series.file, layout, tile) : series.file;
    if (page_ || format.is_vector) {
        return printed_file(path, {series.map, region, page_, projection_});
    }
    const Encoding encoding = encoding_of(series);
    const std::int64_t samples = std::int64_t{region.width} * region.height;
    const ExportOptions mesh = options_;
    // Typical of a few metres at a vertex a pixel.
    const double kept = mesh.max_error ? 0.03 : 1;
    const auto raster = [=, &format, projection = projection_](const Plan& plan) {
        Raster plain{plan,
                     series.map,
                     region,
                     encoding,
                     layout.left_of(column),
                     layout.top_of(row),
                     series.bottom_up,
                     series.in_metres,
                     mesh};
        return projection ? projection->projected(plain, format) : plain;
    };
    ExportFile file{path,
                    static_cast<double>(samples) * format.bytes_per_sample(series.map, encoding) *
                        (series.in_metres ? 3 : 1) * kept,
                    samples, [raster, &format](const Plan& plan, Sink& out, const Job& job) {
                        format.write != nullptr
                            ? format.write(raster(plan), out, job)
                            : write_stripes(format.start(raster(plan), out), job);
                    }};
    if (format.start != nullptr) {
        file.streamed =
            StreamedFile{region, series.bottom_up, [raster, &format](const Plan& plan, Sink& out) {
                             return format.start(raster(plan), out);
                         }};
    }
    return file;
}

std::vector<ExportFile> ExportOrder::files() const {
    const int tiles = options_.tile ? 1 : layout().tiles.width * layout().tiles.height;
    if (series_.size() * tiles > most_files) {
        refuse("that makes {} files, but the limit is {}; export one tile at a time",
               series_.size() * tiles, most_files);
    }
    std::vector<ExportFile> files;
    for (const Series& series : series_) {
        if (format_of(series.file).is_tile_map) {
            std::ranges::move(tile_map_files(series, options_), std::back_inserter(files));
            continue;
        }
        for (int tile = 0; tile < tiles; ++tile) {
            files.push_back(file_of(series, options_.tile.value_or(tile)));
            if (target_ != nullptr && target_->name == "godot") {
                if (auto settings = godot_import_file(series, files.back().path)) {
                    files.push_back(std::move(*settings));
                }
            }
        }
        if (series.map.is_biome()) {
            add_companions(series, files);
        }
    }
    if (target_ != nullptr && target_->axes != nullptr) {
        const bool has_objects = series_.back().map.has_objects();
        std::ranges::move(
            shared_engine_files(*target_, recipe_, layout(), options_, out_, has_objects),
            std::back_inserter(files));
    }
    return files;
}

std::vector<ExportFile> files_to_write(const Recipe& recipe, const ExportOptions& options,
                                       const fs::path& out) {
    std::vector<ExportFile> files = ExportOrder(recipe, options, out).files();
    std::erase_if(files, [&](const ExportFile& file) {
        return file.is_users_work && file.is_users_work(recipe);
    });
    return files;
}

} // namespace strata
