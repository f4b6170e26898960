#include "products/styles/symbols.hpp"

#include "space/blur.hpp"
#include "space/distance.hpp"
#include "space/sphere.hpp"

namespace strata {
namespace {

/// Places the largest symbols first; each keeps later ones off the ground that it covers.
class SymbolPlacer {
public:
    explicit SymbolPlacer(const StyleSampling& sampling)
        : plan_(sampling.plan), coarse_(coarse_map_of(sampling)), cover_(cover_of(sampling)),
          grid_(coarse_.grid), size_(static_cast<float>(plan_.recipe.style.symbols)),
          luck_(stream_of(plan_.recipe.world.seed, "symbols")),
          taken_(grid_.x.count, grid_.y.count) {
        std::ranges::transform(
            coarse_.wet.samples(), taken_.samples().begin(),
            [](std::uint8_t wet) -> std::uint8_t { return wet != 0 ? +flooded : +dry_land; });
        Grid<std::uint8_t> water = coarse_.wet;
        for (const Reach& reach : coarse_.rivers) {
            mark_river(reach, water);
        }
        inland_ = distance_within(grid_, water, static_cast<int>(5 * size_) + 3, sampling.job);
        for (const LegendEntry& entry : plan_.legend) {
            natures_.emplace_back(entry.color);
        }
        if (sampling.extract != nullptr) {
            keep_clear(sampling.extract->clearings);
        }
    }

    std::vector<Symbol> place(const CellValues& offshore) && {
        raise_mountains();
        scatter(2, 11, 8, 0, [&](const Spot& spot) { add_hill(spot); });
        scatter(1, 7.2F, 5.4F, 0, [&](const Spot& spot) { plant_tree(spot); });
        scatter(3, 2.5F, 2.3F, covered | wooded | near_mountain,
                [&](const Spot& spot) { hatch(spot); });
        scatter(4, 19, 13, 0, [&](const Spot& spot) { add_ground_mark(spot); });
        lattice(5, 62, 44, dry_land,
                [&](const Spot& spot) { add_waves(spot, at(offshore, spot.cell)); });
        std::erase_if(symbols_, [&](const Symbol& symbol) { return is_under_a_name(symbol); });
        std::ranges::stable_sort(symbols_, {}, &Symbol::y);
        return std::move(symbols_);
    }

private:
    using enum Symbol::Kind;

    /// Bits of `taken_`.
    static constexpr std::uint8_t covered = 1;
    static constexpr std::uint8_t near_mountain = 2;
    static constexpr std::uint8_t wooded = 4;
    static constexpr std::uint8_t flooded = 8;
    static constexpr std::uint8_t dry_land = 16;
    static constexpr std::uint8_t lettered = 32;

    struct Spot {
        float x;
        float y;
        int column;
        int row;
        int cell;
        Stream luck;

        [[nodiscard]] float chance(int which) const { return draw_fraction(luck, which); }
    };

    [[nodiscard]] static int nearest(const BakeAxis& axis, float place) {
        // Places past the edge are negative, where a cast would round up.
        return axis.at(static_cast<int>(place * axis.scale + 4096.5) - 4096);
    }
    [[nodiscard]] static int cell_at(const BakeGrid& grid, float x, float y) {
        return nearest(grid.y, y) * grid.x.count + nearest(grid.x, x);
    }
    /// The cover's cell.
    [[nodiscard]] int under(const Spot& spot) const { return cell_at(cover_.grid, spot.x, spot.y); }
    /// How much ground a step to the east covers: 1, but less towards the poles of a sphere.
    [[nodiscard]] float narrowing(double y) const {
        const bool is_sphere = grid_.frame.wrap == Wrap::sphere;
        return is_sphere
                   ? std::max(static_cast<float>(Sphere{grid_.frame.size}.column_spacing(y)), 0.02F)
                   : 1;
    }
    /// The cell so many units east and north of a spot.
    [[nodiscard]] int beside(const Spot& spot, float east, float north) const {
        const auto unit = static_cast<float>(coarse_.unit);
        return cell_at(grid_, spot.x + east * unit / narrowing(spot.y), spot.y - north * unit);
    }
    [[nodiscard]] static float at(const CellValues& cells, int cell) {
        return cells.samples()[cell];
    }
    /// Units from the nearest water.
    [[nodiscard]] float room(int cell) const { return 2 * at(inland_, cell) - 1; }
    [[nodiscard]] bool is(int cell, int bits) const { return (taken_.samples()[cell] & bits) != 0; }
    [[nodiscard]] Rise steepness(const Spot& spot) const {
        const auto height = [&](int east, int south) {
            const int cell = grid_.cell(spot.column + east, spot.row + south);
            return 0.5F * at(coarse_.local, cell) + 0.7F * at(coarse_.broad, cell);
        };
        return Rise{(height(1, 0) - height(-1, 0)) / narrowing(spot.y),
                    height(0, 1) - height(0, -1)} *
               (coarse_.steepness / 4);
    }

    /// Visits the places of a shaken lattice, whose spacing is in units. It leaves out those that
    /// lie on any of the bits `avoided` before they are shaken.
    void lattice(int purpose, float across, float down, int avoided, auto visit) const {
        const auto count = [&](const BakeAxis& axis, float spacing) {
            return std::max(1, static_cast<int>(axis.length / (spacing * size_ * coarse_.unit)));
        };
        const int columns = count(grid_.x, across);
        const int rows = count(grid_.y, down);
        const double cells_per_column = static_cast<double>(grid_.x.count) / columns;
        const double column_width = grid_.x.length / columns;
        const double row_height = grid_.y.length / rows;
        const Stream stream = draw(luck_, purpose);
        for (int row = 0; row < rows; ++row) {
            const double kept = narrowing((row + 0.5) * row_height);
            const std::uint8_t* taken = taken_.row((2 * row + 1) * grid_.y.count / (2 * rows));
            for (int column = 0; column < columns; ++column) {
                if ((taken[static_cast<int>(column * cells_per_column)] & avoided) != 0) {
                    continue;
                }
                if (kept < 1 &&
                    static_cast<int>((column + 1) * kept) == static_cast<int>(column * kept)) {
                    continue;
                }
                const Stream luck = draw(stream, row * columns + column);
                const double right = column + 0.5 * (row % 2) + 0.5 * draw_fraction(luck, -1);
                const double below = row + 0.2 + 0.6 * draw_fraction(luck, -2);
                const auto x = static_cast<float>(right * column_width);
                const auto y = static_cast<float>(below * row_height);
                const int i = nearest(grid_.x, x);
                const int j = nearest(grid_.y, y);
                visit(Spot{x, y, i, j, j * grid_.x.count + i, luck});
            }
        }
    }

    /// The same, a little way from any water.
    void scatter(int purpose, float across, float down, int avoided, auto visit) const {
        lattice(purpose, across, down, avoided | flooded, [&](const Spot& spot) {
            if (room(spot.cell) > 1) {
                visit(spot);
            }
        });
    }

    /// Marks a diamond around a spot, whose corners lie so many units away.
    void take(const Spot& spot, std::uint8_t bit, float width, float north, float south) {
        width /= narrowing(spot.y);
        for (int y = -static_cast<int>(north / 2); y <= static_cast<int>(south / 2); ++y) {
            const float share = 2 * static_cast<float>(y) / (y < 0 ? -north : south);
            const auto half = static_cast<int>((width * (1 - share) + 1) / 2);
            std::uint8_t* row = taken_.row(grid_.y.at(spot.row + y));
            const BakeAxis across = grid_.x;
            for (int x = spot.column - half, last = spot.column + half; x <= last; ++x) {
                row[across.at(x)] |= bit;
            }
        }
    }

    /// Over its whole width and length, which in a close view are many cells.
    void mark_river(const Reach& reach, Grid<std::uint8_t>& water) const {
        constexpr double most_cells = 64;
        const double cells = grid_.x.scale;
        const auto radius = static_cast<int>(std::min(reach.from.radius * cells + 0.4, most_cells));
        const double length =
            length_of(reach.to.x - reach.from.x, reach.to.y - reach.from.y) * cells;
        const int steps = 1 + static_cast<int>(std::min(length / (radius + 1), most_cells));
        for (int step = 0; step <= steps; ++step) {
            const float along = static_cast<float>(step) / static_cast<float>(steps);
            const int column = nearest(grid_.x, reach.at(&RiverPoint::x, along));
            const int row = nearest(grid_.y, reach.at(&RiverPoint::y, along));
            for (int y = -radius; y <= radius; ++y) {
                for (int x = -radius; x <= radius; ++x) {
                    if (x * x + y * y <= radius * (radius + 1)) {
                        water.samples()[grid_.cell(column + x, row + y)] = 1;
                    }
                }
            }
        }
    }

    void keep_clear(const std::vector<Capsule>& clearings) {
        for (const Capsule& clearing : clearings) {
            const Box box = clearing.bounds().grown(4);
            const auto first = [](double place) { return 2 * static_cast<int>(place / 2); };
            for (int y = first(box.top); y < box.bottom(); y += 2) {
                for (int x = first(box.left); x < box.right(); x += 2) {
                    if (clearing.distance({1.0 * x, 1.0 * y}) < 3) {
                        taken_.samples()[grid_.cell(x / 2, y / 2)] |= lettered;
                    }
                }
            }
        }
    }

    /// A mountain stays unless its summit would be lost; the pen only lifts where a name crosses
    /// it.
    [[nodiscard]] bool is_under_a_name(const Symbol& symbol) const {
        const auto hidden = [&](float east, float north) {
            return is(
                cell_at(grid_, symbol.x + east * symbol.width, symbol.y - north * symbol.height),
                lettered);
        };
        return symbol.kind == mountain ? hidden(0, 0.9F) && hidden(0, 0.6F)
                                       : hidden(0, 0.1F) || hidden(0, 0.9F) ||
                                             hidden(-0.7F, 0.5F) || hidden(0.7F, 0.5F);
    }

    /// Whether a symbol of this size would leave the sea and the lakes in sight.
    [[nodiscard]] bool stands_dry(const Spot& spot, float width, float height) const {
        const auto dry = [&](float east, float north) {
            return coarse_.wet.samples()[beside(spot, east * width, north * height)] == 0;
        };
        return dry(-1, 0) && dry(1, 0) && dry(0, 1) && dry(0, 0.5F) && dry(0, -0.25F) &&
               dry(-0.5F, 0.4F) && dry(0.5F, 0.4F) && dry(-0.5F, -0.15F) && dry(0.5F, -0.15F);
    }

    /// The highest crests come first, so that ranges follow the ridges of the land.
    void raise_mountains() {
        std::vector<std::pair<float, Spot>> crests;
        scatter(0, 5, 4, 0, [&](const Spot& spot) {
            const float height = at(coarse_.local, spot.cell);
            const float above = (height - at(coarse_.broad, spot.cell)) * coarse_.steepness;
            const float rank = coarse_.altitude(height) + 0.02F * above;
            if (rank > foothills_ && above > -0.2F) {
                crests.emplace_back(rank, spot);
            }
        });
        std::ranges::stable_sort(crests, std::greater(), &std::pair<float, Spot>::first);
        for (const auto& [rank, spot] : crests) {
            if (is(spot.cell, near_mountain)) {
                continue;
            }
            const float grandeur = saturate((rank - foothills_) / (1.11F - foothills_));
            const float width = size_ * (11 + 17 * grandeur) * (0.88F + 0.24F * spot.chance(0));
            const float height = width * (0.85F + 0.35F * grandeur + 0.2F * spot.chance(1));
            if (room(spot.cell) > 0.3F * width && stands_dry(spot, width, height)) {
                symbols_.push_back({mountain, spot.x, spot.y, width, height, spot.luck,
                                    saturate(2 * at(cover_.snow, under(spot)))});
                take(spot, near_mountain, 1.35F * width, 0.7F * height, 0.7F * height);
                take(spot, covered, 1.1F * width, 0.95F * height, 0.45F * height);
            }
        }
    }

    void plant_tree(const Spot& spot) {
        const float woods = at(cover_.woods, under(spot));
        const float odds = ease(0.42F, 0.58F, woods) * 0.96F + 0.05F * woods;
        if (spot.chance(0) >= odds || is(spot.cell, covered)) {
            return;
        }
        const bool needles = natures_[cover_.biomes.samples()[under(spot)]].conifers;
        const float size = size_ * (0.85F + 0.3F * spot.chance(1));
        if (room(spot.cell) > 2.5F * size && room(beside(spot, 0, 5 * size)) > 3.2F * size) {
            symbols_.push_back({needles ? conifer : broadleaf, spot.x, spot.y,
                                (needles ? 3.1F : 3.7F) * size, (needles ? 10.5F : 8.6F) * size,
                                spot.luck});
            take(spot, wooded, 6 * size, 8 * size, 4 * size);
        }
    }

    void add_hill(const Spot& spot) {
        const float height = at(coarse_.local, spot.cell);
        const float altitude = coarse_.altitude(height);
        const float above = (height - at(coarse_.broad, spot.cell)) * coarse_.steepness;
        const float width = size_ * (7 + 3 * spot.chance(0) + 6 * saturate(altitude));
        const auto clear = [&](float east) {
            const int cell = beside(spot, east * width, 1);
            return !is(cell, covered) && room(cell) > 2;
        };
        if (altitude + 0.05F * above > 0.45F * foothills_ + 0.12F * spot.chance(1) +
                                           0.2F * at(cover_.woods, under(spot)) &&
            above > 0.3F && clear(-0.7F) && clear(0) && clear(0.7F) &&
            stands_dry(spot, width, width / 2)) {
            symbols_.push_back(
                {hill, spot.x, spot.y, width, width * (0.45F + 0.15F * spot.chance(2)), spot.luck});
            take(spot, covered, 1.2F * width, 0.7F * width, 7 * size_);
        }
    }

    /// Strokes run downhill, and are heavier on the side away from the north-west.
    void hatch(const Spot& spot) {
        const auto hatching = static_cast<float>(plan_.recipe.style.hatching);
        if (hatching == 0 || is(spot.cell, covered | wooded | near_mountain) ||
            room(spot.cell) < 3 * size_) {
            return;
        }
        const Rise rise = steepness(spot);
        const float steep = rise.length() + 1e-6F;
        const float shade = 0.7F + 0.3F * rise.along({-0.707F, -0.707F}) / steep;
        const float weight =
            steep * shade - 0.75F * (1.05F - hatching) * (0.8F + 0.4F * spot.chance(0));
        if (weight > 0) {
            const float length = size_ * (2 + 2.6F * saturate(3 * weight)) / steep;
            symbols_.push_back({stroke, spot.x, spot.y, -rise.east * length, rise.south * length,
                                spot.luck, 0.36F + 0.26F * saturate(2 * weight)});
        }
    }

    /// Dunes on sand and tufts on grass, so that no plain is blank.
    void add_ground_mark(const Spot& spot) {
        if (is(spot.cell, covered | wooded) || room(spot.cell) < 8 * size_ ||
            steepness(spot).length() > 0.5F || at(cover_.snow, under(spot)) > 0.3F) {
            return;
        }
        if (natures_[cover_.biomes.samples()[under(spot)]].is_sand()) {
            if (spot.chance(0) < 0.6F) {
                const float width = size_ * (6 + 4 * spot.chance(1));
                symbols_.push_back({dune, spot.x, spot.y, width, 0.27F * width, spot.luck});
            }
        } else if (spot.chance(0) < 0.5F) {
            for (const float lean : {-1.0F, 0.1F, 1.0F}) {
                symbols_.push_back(
                    {stroke,
                     spot.x + lean * size_ * static_cast<float>(coarse_.unit) / narrowing(spot.y),
                     spot.y, 1.2F * lean * size_, (3.4F - std::abs(lean)) * size_, spot.luck,
                     0.65F});
            }
        }
    }

    void add_waves(const Spot& spot, float offshore) {
        if (offshore > 42 && spot.chance(0) < 0.5F && at(cover_.snow, under(spot)) < 0.2F) {
            const float width = size_ * (7 + 4 * spot.chance(1));
            const float step = size_ * static_cast<float>(coarse_.unit);
            symbols_.push_back({wave, spot.x, spot.y, width, 1.4F * size_});
            symbols_.push_back({wave, spot.x + (12 * spot.chance(2) - 6) * step,
                                spot.y + 3.6F * step, 0.65F * width, 1.2F * size_});
        }
    }

    const Plan& plan_;
    const CoarseMap& coarse_;
    const Cover& cover_;
    const BakeGrid& grid_;
    float size_;
    /// The altitude at which mountains begin; a map that is all highland gets plains too.
    float foothills_ = limited(coarse_.altitude(coarse_.upland) + 0.03F, lowest_foothills, 0.8F);
    Stream luck_;
    Grid<std::uint8_t> taken_;
    /// Cells from the nearest water.
    CellValues inland_;
    std::vector<Nature> natures_;
    std::vector<Symbol> symbols_;
};

CellValues distances_offshore(const CoarseMap& coarse, const Job& job) {
    Grid<std::uint8_t> dry = coarse.wet;
    for (std::uint8_t& cell : dry.samples()) {
        cell = 1 - cell;
    }
    CellValues cells =
        distance_within(coarse.grid, dry, static_cast<int>(Drawings::open_sea / 2) + 1, job);
    for (float& distance : cells.samples()) {
        distance = 2 * distance - 1;
    }
    return blurred(cells, 2, coarse.grid.frame.wrap, job);
}

} // namespace

const Drawings& drawings_of(const StyleSampling& sampling) {
    const CoarseMap& coarse = coarse_map_of(sampling);
    return *coarse_parts_of(sampling).drawings.get([&] {
        auto drawings = std::make_shared<Drawings>();
        drawings->offshore = distances_offshore(coarse, sampling.job);
        drawings->symbols = SymbolPlacer(sampling).place(drawings->offshore);
        for (const Symbol& symbol : drawings->symbols) {
            drawings->extent = std::max(
                {drawings->extent, 1.6F * std::abs(symbol.width), std::abs(symbol.height)});
        }
        return drawings;
    });
}

} // namespace strata
