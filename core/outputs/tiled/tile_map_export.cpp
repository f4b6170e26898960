#include "outputs/tiled/tile_map_export.hpp"

#include <numeric>

#include <fmt/ranges.h>

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "outputs/tiled/collision.hpp"
#include "outputs/tiled/tile_map_files.hpp"
#include "products/level/normals.hpp"
#include "products/level/objects.hpp"

namespace strata {
namespace {

namespace fs = std::filesystem;

/// Nothing if there would be more than Tiled can work with. A sample lies `inset` from its cell's
/// north and west sides.
std::optional<std::vector<TileObject>> objects_on_cells(const Plan& plan, const CellGrid& grid,
                                                        const Region& cells, double inset,
                                                        const Job& job) {
    constexpr double most_places_a_map = 2e6;
    const auto east = [&](int column) { return static_cast<double>(cells.x + column) - inset; };
    const auto south = [&](int row) {
        return (static_cast<double>(cells.y + row) - inset) * grid.row_height;
    };
    const MapArea area{east(0) / grid.scale, south(0) / grid.scale, east(cells.width) / grid.scale,
                       south(cells.height) / grid.scale};
    if (places_to_try(plan.recipe, area) > most_places_a_map) {
        return std::nullopt;
    }
    const double cell = metres_per_sample(plan.recipe.world, grid.scale);
    std::vector<TileObject> objects;
    for (const PlacedObject& object : objects_in(plan, area, job)) {
        objects.push_back({plan.recipe.scatter[object.rule].name, object.x / cell - east(0),
                           (object.z / cell - south(0)) / grid.row_height, object.rotation,
                           object.scale});
    }
    return objects;
}

} // namespace

TileMapExport::TileMapExport(Series series, TileOptions options, const Store& store)
    : series_(std::move(series)), options_(std::move(options)), store_(store) {}

std::vector<int> TileMapExport::pieces() const {
    std::vector<int> all(options_.tile ? 1 : layout().tiles.width * layout().tiles.height);
    std::iota(all.begin(), all.end(), options_.tile.value_or(0));
    return all;
}

Region TileMapExport::piece(int index) const {
    return layout().tile(index % layout().tiles.width, index / layout().tiles.width);
}

fs::path TileMapExport::map_file(int index) const {
    return options_.tiles ? tile_file(series_.file, layout(), index) : series_.file;
}

fs::path TileMapExport::tileset_file() const {
    return options_.tileset.empty() ? image_file().replace_extension(".tsx") : options_.tileset;
}

fs::path TileMapExport::image_file() const {
    return with_suffix(series_.file, "_tileset").replace_extension(".png");
}

const OldTiles& TileMapExport::on_disk(const Recipe& recipe) {
    const std::lock_guard lock(mutex_);
    if (!on_disk_) {
        TileFiles files{.store = store_, .tileset = tileset_file(), .image = image_file()};
        for (const int index : pieces()) {
            files.maps.push_back({map_file(index), {piece(index).width, piece(index).height}});
        }
        on_disk_ = read_old_tiles(files, options_, recipe);
    }
    return *on_disk_;
}

/// Of all pieces, since they share the tileset.
std::set<TileCorners> TileMapExport::corners_on_the_map(const Job& job) const {
    std::set<TileCorners> all;
    for (int index = 0; index < layout().tiles.width * layout().tiles.height; ++index) {
        const Region region = piece(index);
        const Cells cells = source_->around(region, 1, job);
        for (std::int64_t y = region.y; y < region.y + region.height; ++y) {
            for (std::int64_t x = region.x; x < region.x + region.width; ++x) {
                const TileCorners corners{cells[{x, y}], cells[{x + 1, y}], cells[{x, y + 1}],
                                          cells[{x + 1, y + 1}]};
                if (corners != all_of_terrain(corners[0])) {
                    all.insert(corners);
                }
            }
        }
    }
    return all;
}

void TileMapExport::prepare(const Plan& plan, const Job& job) {
    const std::lock_guard lock(mutex_);
    if (picker_) {
        return;
    }
    const OldTiles& found = on_disk(plan.recipe);
    Region whole = layout().whole;
    if (has_wang_tiles()) {
        ++whole.width;
        ++whole.height;
    }
    const bool is_reworked = options_.hex || options_.transitions || options_.clean;
    source_.emplace(plan, CellGrid(plan.frame, whole.scale, options_.hex), whole,
                    CellSource::Rules{is_reworked, options_.clean}, job);
    roads_.emplace(plan, source_->grid(), whole);
    const Wetnesses& wetness = source_->wetness();
    if (found.is_fixed) {
        picker_.emplace(found.tileset, found.terrain_of_biome, wetness, options_.tileset.empty());
        return;
    }
    own_.emplace(found.tileset, found.shape, plan.legend, wetness);
    if (has_wang_tiles()) {
        own_->add_transitions(corners_on_the_map(job));
    } else if (options_.transitions) {
        own_->add_shores();
    }
    if (!roads_->empty()) {
        own_->add_roads();
    }
    picker_.emplace(own_->tileset(), own_->terrain_of_biome(), wetness, true);
}

void TileMapExport::write_map(int index, const Plan& plan, Sink& file, const Job& job) {
    prepare(plan, part_of(job, 0, 0.4));
    const Region region = piece(index);
    const int margin = has_wang_tiles() && !own_ ? TilePicker::reach + 1
                       : options_.transitions    ? 1
                                                 : 0;
    const Cells cells = source_->around(region, margin, job);
    report_progress(job, 0.7);

    LackingTiles lacks;
    TileMap fresh{.cells = {region.width, region.height},
                  .shape = on_disk_->shape,
                  .starts_shifted = region.y % 2 != 0,
                  .insists_on_shape = options_.tile_size.has_value(),
                  .tileset = on_disk_->source,
                  .tile_count = own_ ? own_->tileset().count : on_disk_->tileset.count,
                  .own_tileset = on_disk_->own_tileset,
                  .biomes = picker_->whole_tiles(cells, region)};
    if (has_wang_tiles()) {
        picker_->lay_transitions(cells, region, own_ ? nullptr : &lacks, fresh, job);
    } else if (options_.transitions) {
        fresh.shores = picker_->shores(cells, region, source_->grid());
    }
    const double inset = has_wang_tiles() && picker_->samples_at_corners() ? 0 : 0.5;
    const std::optional<std::vector<TileObject>> objects =
        objects_on_cells(plan, source_->grid(), region, inset, job);
    fresh.objects = objects.value_or(std::vector<TileObject>());
    // Samples at the tiles' corners have one more row and column.
    const int more = inset == 0 ? 1 : 0;
    Grid<Obstacle> obstacles = obstacles_on(
        plan, *source_, cells, piece_of(region, 0, 0, region.width + more, region.height + more),
        options_.cliffs, job);
    if (!roads_->empty()) {
        fresh.roads = roads_->tiles(own_ ? own_->tileset() : on_disk_->tileset, cells,
                                    source_->wetness(), region, 0.5 - inset);
        const Cells on_road = roads_->around(region, 0);
        for (int y = 0; y < obstacles.height(); ++y) {
            for (int x = 0; x < obstacles.width(); ++x) {
                obstacles(x, y) =
                    on_road[{region.x + x, region.y + y}] != 0 ? Obstacle::none : obstacles(x, y);
            }
        }
    }
    const auto collision = collision_shapes(obstacles, source_->grid(), region, inset);
    fresh.collision = collision.value_or(std::vector<TileObject>());
    file.write(merged_with_old(store_, map_file(index), fresh));

    const std::lock_guard lock(mutex_);
    if (!objects) {
        left_out_.emplace("the objects are left out, since there would be too many for Tiled; "
                          "use more tiles or a wider spacing");
    }
    if (!collision) {
        left_out_.emplace("the collision is left out, since it would have too many shapes for "
                          "Tiled; use more tiles");
    }
    if (!roads_->empty() && !fresh.roads) {
        left_out_.emplace("the roads are left out, since the tileset has no tile of the type "
                          "Road, and none with the property \"road\"");
    }
    for (const auto& [terrains, count] : lacks) {
        lacks_[terrains] += count;
    }
}

void TileMapExport::write_tileset(const Plan& plan, Sink& file, const Job& job) {
    prepare(plan, job);
    file.write(speaking_of(tileset_file(), "", [&] {
        return own_->tsx(on_disk_->tsx, to_text(image_file().filename()));
    }));
}

void TileMapExport::write_image(const Plan& plan, Sink& file, const Job& job) {
    prepare(plan, job);
    const bool flat = !options_.asks_for_art() && !own_->tileset().has_transitions() &&
                      own_->shape() == shape_of_width(usual_tile_pixels, false);
    file.write(tileset_png(*own_, flat, plan.legend, job));
}

std::vector<std::string> TileMapExport::warnings() {
    constexpr std::size_t most_listed = 8;
    const std::lock_guard lock(mutex_);
    std::vector<std::string> lines(left_out_.begin(), left_out_.end());
    if (lacks_.empty()) {
        return lines;
    }
    std::vector<std::pair<std::string, std::int64_t>> worst(lacks_.begin(), lacks_.end());
    std::ranges::stable_sort(worst, std::greater{}, [](const auto& lack) { return lack.second; });
    std::vector<std::string> places;
    for (const auto& [terrains, count] :
         std::span(worst).first(std::min(worst.size(), most_listed))) {
        places.push_back(fmt::format("{} ({} cell{})", terrains, count, count == 1 ? "" : "s"));
    }
    if (worst.size() > most_listed) {
        places.push_back(fmt::format("{} more", worst.size() - most_listed));
    }
    lines.push_back(
        fmt::format("{} lacks tiles for {}; the borders there were moved to fit those it has",
                    quote_path(tileset_file().filename()), fmt::join(places, ", ")));
    return lines;
}

} // namespace strata
