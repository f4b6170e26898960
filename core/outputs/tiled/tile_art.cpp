#include "outputs/tiled/tile_art.hpp"

#include <algorithm>
#include <cmath>

#include "base/curves.hpp"
#include "base/parallel.hpp"
#include "noise/seed.hpp"
#include "products/pictures/ramp.hpp"
#include "products/styles/tone.hpp"

namespace strata {
namespace {

constexpr Color foam_color{236, 248, 250};
constexpr Color shallows_color{120, 205, 220};

/// The small drawings that tell terrains apart.
enum class TileMark { wave, tree, tuft, rock, ripple };

/// In parts of the tile's width and height.
struct MarkPlace {
    float x;
    float y;
    float radius;
};

bool in_disc(float x, float y, float radius) {
    return x * x + y * y < radius * radius;
}

/// A crown of three lobes, lit from the north-west, and its shadow.
float tree_tone(float x, float y, float pixel) {
    const auto in_crown = [](float east, float south, float grow) {
        return in_disc(east, south + 0.36F, 0.56F + grow) ||
               in_disc(std::abs(east) - 0.34F, south - 0.1F, 0.52F + grow);
    };
    if (in_crown(x, y, 0)) {
        return in_disc(x + 0.24F, y + 0.34F, 0.36F) ? 0.2F
               : in_crown(x + 0.2F, y + 0.3F, 0)    ? 0.07F
                                                    : -0.14F;
    }
    const bool outline = pixel < 0.2F && in_crown(x, y, std::max(pixel, 0.07F));
    return outline || in_disc((x - 0.12F) * 0.55F, y - 0.58F, 0.4F) ? -0.3F : 0;
}

/// A peak with a lit and a shaded face.
float rock_tone(float x, float y) {
    if (y > 0.6F || y < 1.6F * std::abs(x + 0.08F) - 0.85F) {
        return 0;
    }
    const float ridge = 0.2F * (y + 0.85F) - 0.25F * std::max(0.3F - std::abs(y), 0.0F) - 0.08F;
    return x < ridge ? 0.2F : -0.2F;
}

float tuft_tone(float x, float y, float half_stroke) {
    const float up = 0.6F - y;
    const bool middle = std::abs(x) < half_stroke && up < 1.3F;
    const bool outer = std::abs(std::abs(x) - 0.42F - 0.5F * up * up) < half_stroke && up < 0.9F;
    return up > 0 && (middle || outer) ? -0.15F : 0;
}

/// By the colour, since a name may be in any language.
TileMark mark_for(Color color, bool is_water) {
    const int most = std::max({color.red, color.green, color.blue});
    const int least = std::min({color.red, color.green, color.blue});
    if (least > 200) {
        return TileMark::ripple; // Snow and ice.
    }
    if (is_water) {
        return TileMark::wave;
    }
    if (most - least < 36) {
        return TileMark::rock;
    }
    if (color.green + 12 < color.red || color.green < color.blue) {
        return TileMark::ripple;
    }
    return color.green < 152 && color.red + 24 < color.green ? TileMark::tree : TileMark::tuft;
}

/// From the back to the front. A small tile has fewer and larger marks.
std::span<const MarkPlace> mark_places(TileMark mark, int tile_pixels, bool hex) {
    static constexpr MarkPlace one[] = {{0.5F, 0.5F, 0.4F}};
    static constexpr MarkPlace pair[] = {{0.27F, 0.27F, 0.27F}, {0.73F, 0.73F, 0.27F}};
    static constexpr MarkPlace huddle[] = {
        {0.5F, 0.3F, 0.23F}, {0.29F, 0.58F, 0.23F}, {0.7F, 0.62F, 0.23F}};
    static constexpr MarkPlace wide[] = {{0.34F, 0.34F, 0.22F}, {0.68F, 0.72F, 0.18F}};
    static constexpr MarkPlace small[] = {{0.28F, 0.34F, 0.16F}, {0.72F, 0.72F, 0.16F}};
    static constexpr MarkPlace fine[] = {
        {0.62F, 0.24F, 0.08F}, {0.2F, 0.44F, 0.1F}, {0.74F, 0.72F, 0.1F}};
    if (mark == TileMark::tree || mark == TileMark::rock) {
        if (tile_pixels < (hex ? 20 : 12)) {
            return one;
        }
        return hex ? std::span<const MarkPlace>(huddle) : pair;
    }
    if (mark != TileMark::tuft) {
        return wide;
    }
    return tile_pixels < 28 ? std::span<const MarkPlace>(small) : fine;
}

/// How much lighter (up to 1) or darker (down to -1) the mark makes a point, or 0 outside it.
/// All is in radii from its middle, and `pixel` is the width of one.
float mark_tone(TileMark mark, float x, float y, float pixel) {
    const float half_stroke = std::max(pixel / 2, 0.09F);
    const bool within = std::abs(x) < 1;
    switch (mark) {
    case TileMark::tree: return tree_tone(x, y, pixel);
    case TileMark::rock: return rock_tone(x, y);
    case TileMark::tuft: return tuft_tone(x, y, std::max(half_stroke, 0.13F));
    case TileMark::wave: {
        const float off_trough = std::abs(x) - 0.55F;
        return within && std::abs(y + 1.1F * off_trough * off_trough) < half_stroke ? 0.15F : 0;
    }
    case TileMark::ripple: return within && std::abs(y - 0.3F * x * x) < half_stroke ? -0.08F : 0;
    }
    return 0;
}

Color toned(Color color, float tone) {
    return mix(color, tone > 0 ? Color{255, 255, 235} : Color{0, 8, 20}, std::abs(tone));
}

/// Value noise from -1 to 1 that repeats from tile to tile.
float tiling_noise(Stream stream, int cells, float u, float v) {
    const auto left = static_cast<int>(u * static_cast<float>(cells));
    const auto top = static_cast<int>(v * static_cast<float>(cells));
    const auto ease = [&](float place, int cell) {
        return s_curve(place * static_cast<float>(cells) - static_cast<float>(cell));
    };
    const auto row = [&](int y) {
        const auto at = [&](int x) { return draw_fraction(stream, y % cells * cells + x % cells); };
        return at(left) + (at(left + 1) - at(left)) * ease(u, left);
    };
    return 2 * (row(top) + (row(top + 1) - row(top)) * ease(v, top)) - 1;
}

/// What is the same for a terrain in all its tiles, for each pixel.
struct TerrainLook {
    TerrainLook(Color color, bool wet, int index, Size size, bool flat)
        : is_water(wet), mark(mark_for(color, wet)), grain(size.width, size.height),
          push(size.width, size.height) {
        const Stream stream = draw(7, index);
        const int specks = std::min(size.width, 24);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const float u = (static_cast<float>(x) + 0.5F) / static_cast<float>(size.width);
                const float v = (static_cast<float>(y) + 0.5F) / static_cast<float>(size.height);
                const float speck = tiling_noise(draw(stream, 0), specks, u, v);
                grain(x, y) = flat ? color : toned(color, speck * (wet ? 0.012F : 0.04F));
                push(x, y) = 1 + 0.22F * tiling_noise(draw(stream, 1), 3, u, v) +
                             (wet ? 0 : 0.16F) * tiling_noise(draw(stream, 2), 8, u, v);
            }
        }
    }

    bool is_water;
    TileMark mark;
    Grid<Color> grain;
    /// How hard it presses on its neighbours, which makes borders ragged.
    Grid<float> push;
};

class TilePainter {
public:
    TilePainter(const OwnTileset& own, bool flat)
        : shape_(own.shape()), width_(static_cast<float>(shape_.size.width)),
          height_(static_cast<float>(shape_.size.height)), flat_(flat) {
        for (const Tileset::Terrain& terrain : own.tileset().terrains) {
            const auto index = static_cast<int>(looks_.size());
            looks_.emplace_back(terrain.color, own.is_water(index), index, shape_.size, flat);
        }
    }

    /// Calls `put(x, y, color, alpha)` for the tile's pixels.
    void paint(const Tileset::Tile& tile, auto put) const {
        Grid<Color> colors(shape_.size.width, shape_.size.height);
        Grid<int> clear(shape_.size.width, shape_.size.height);
        if (tile.overlay == 0) {
            paint_ground(tile.corners, colors, clear);
            paint_marks(tile.corners, clear, colors);
        }
        for (int y = 0; y < shape_.size.height; ++y) {
            for (int x = 0; x < shape_.size.width; ++x) {
                if (tile.overlay > all_hex_sides) {
                    const auto [color, cover] = road_pixel(tile.overlay, shape_, x, y);
                    put(x, y, color, shape_.hex_side == 0 || is_in_hexagon(x, y) ? cover : 0);
                } else if (shape_.hex_side == 0) {
                    put(x, y, colors(x, y), 1);
                } else if (is_in_hexagon(x, y) && tile.overlay == 0) {
                    const float rim = saturate(stroke() + 0.2F - distance_to_sides(63, x, y));
                    put(x, y, toned(colors(x, y), -0.12F * rim), 1);
                } else if (is_in_hexagon(x, y)) {
                    const float out = distance_to_sides(tile.overlay, x, y);
                    const float foam = foam_at(out);
                    put(x, y, mix(shallows_color, foam_color, foam),
                        std::max(0.85F * foam, shallows_at(out)));
                }
            }
        }
    }

private:
    /// In pixels.
    [[nodiscard]] float stroke() const { return std::max(width_ / 32, 0.8F); }
    // By the distance from the shore in pixels.
    [[nodiscard]] float foam_at(float out) const { return saturate(1.5F * stroke() + 0.3F - out); }
    [[nodiscard]] float shallows_at(float out) const {
        return 0.5F * saturate(1 - out / (0.26F * width_));
    }

    /// Each corner pulls for its terrain, with no strength left at a tile's width from it. A side
    /// therefore depends on its own two corners alone.
    [[nodiscard]] std::array<float, 4> pulls(const TileCorners& corners, int x, int y) const {
        std::array<float, 4> all{};
        for (int i = 0; i < 4; ++i) {
            const float east = (static_cast<float>(x) + 0.5F) / width_ - (i % 2 == 0 ? 0.0F : 1.0F);
            const float south = (static_cast<float>(y) + 0.5F) / height_ - (i < 2 ? 0.0F : 1.0F);
            const float near = std::max(1 - east * east - south * south, 0.0F);
            all[std::ranges::find(corners, corners[i]) - corners.begin()] +=
                near * near * looks_[corners[i]].push(x, y);
        }
        return all;
    }

    /// `clear` gets the terrain of each pixel that is well away from a shore, else -1.
    void paint_ground(const TileCorners& corners, Grid<Color>& colors, Grid<int>& clear) const {
        // Near a border, the lead of one pull over another grows about this much in a pixel.
        const float lead_per_pixel = 3 / width_;
        for (int y = 0; y < shape_.size.height; ++y) {
            for (int x = 0; x < shape_.size.width; ++x) {
                std::array<float, 4> pull = pulls(corners, x, y);
                float wet = 0;
                float dry = 0;
                for (int i = 0; i < 4; ++i) {
                    (looks_[corners[i]].is_water ? wet : dry) += pull[i];
                }
                // Water has the edge, so that it joins across a tile where it lies cornerwise.
                const float lead = 1.2F * wet - dry;
                const float out = lead / lead_per_pixel / std::max(wet + dry, 1.0F);
                for (int i = 0; i < 4; ++i) {
                    pull[i] = looks_[corners[i]].is_water == (lead > 0) ? pull[i] : 0;
                }
                const auto first = std::ranges::max_element(pull) - pull.begin();
                const float strongest = std::exchange(pull[first], 0.0F);
                const auto second = std::ranges::max_element(pull) - pull.begin();
                Color color = looks_[corners[first]].grain(x, y);
                if (pull[second] > 0) {
                    // Waters run into each other, and lands do not.
                    const float blur =
                        lead > 0 ? 0.6F * (strongest + pull[second]) : lead_per_pixel;
                    color = mix(color, looks_[corners[second]].grain(x, y),
                                0.5F * saturate(1 - (strongest - pull[second]) / blur));
                }
                const bool by_shore = wet > 0 && dry > 0 && std::abs(out) < 0.26F * width_;
                if (by_shore && lead > 0) {
                    color = mix(color, shallows_color, shallows_at(out));
                    color = mix(color, foam_color, 0.8F * foam_at(out));
                } else if (by_shore) {
                    color = toned(color, -0.22F * foam_at(-out));
                }
                colors(x, y) = color;
                clear(x, y) = by_shore && std::abs(out) < 2 * stroke() ? -1 : corners[first];
            }
        }
    }

    /// Only marks that lie wholly on their terrain, so that no border cuts a tree in two.
    void paint_marks(const TileCorners& corners, const Grid<int>& clear,
                     Grid<Color>& colors) const {
        if (flat_ || shape_.size.width < 8) {
            return;
        }
        for (const int terrain : std::set<int>(corners.begin(), corners.end())) {
            const TileMark mark = looks_[terrain].mark;
            for (const MarkPlace& place :
                 mark_places(mark, shape_.size.width, shape_.hex_side > 0)) {
                const float pixel = 1 / (place.radius * width_);
                // On a pixel's middle, so that thin strokes stay crisp.
                const auto middle_x = static_cast<int>(place.x * width_);
                const auto middle_y = static_cast<int>(place.y * height_);
                Grid<Color> marked = colors;
                bool fits = true;
                for (int y = 0; y < colors.height() && fits; ++y) {
                    for (int x = 0; x < colors.width(); ++x) {
                        const float tone =
                            mark_tone(mark, static_cast<float>(x - middle_x) * pixel,
                                      static_cast<float>(y - middle_y) * pixel, pixel);
                        if (tone != 0) {
                            fits &= clear(x, y) == terrain;
                            marked(x, y) = toned(colors(x, y), tone);
                        }
                    }
                }
                if (fits) {
                    colors = std::move(marked);
                }
            }
        }
    }

    [[nodiscard]] bool is_in_hexagon(int x, int y) const {
        const int east = std::abs(2 * x + 1 - shape_.size.width);
        const int south = std::abs(2 * y + 1 - shape_.size.height);
        return (shape_.size.height - south) * shape_.size.width >=
               (shape_.size.height - shape_.hex_side) * east;
    }

    /// In pixels, to the nearest of the hexagon's sides that have their bit set.
    [[nodiscard]] float distance_to_sides(int sides, int x, int y) const {
        const float w = width_ / 2;
        const float h = height_ / 2;
        const float s = static_cast<float>(shape_.hex_side) / 2;
        const std::array<float, 7> xs{w, w, 0, -w, -w, 0, w};
        const std::array<float, 7> ys{-s, s, h, s, -s, -h, -s};
        float least = width_ * width_;
        for (int side = 0; side < 6; ++side) {
            if ((sides >> side & 1) != 0) {
                const float east = static_cast<float>(x) + 0.5F - w - xs[side];
                const float south = static_cast<float>(y) + 0.5F - h - ys[side];
                const float run = xs[side + 1] - xs[side];
                const float fall = ys[side + 1] - ys[side];
                const float along =
                    saturate((east * run + south * fall) / (run * run + fall * fall));
                const float off_x = east - along * run;
                const float off_y = south - along * fall;
                least = std::min(least, off_x * off_x + off_y * off_y);
            }
        }
        return std::sqrt(least);
    }

    TileShape shape_;
    float width_;
    float height_;
    bool flat_;
    std::vector<TerrainLook> looks_;
};

} // namespace

std::vector<std::uint8_t> draw_tiles(const OwnTileset& own, bool flat, const Job& job) {
    const TilePainter painter(own, flat);
    const Size image = own.image_size();
    const Size size = own.shape().size;
    const int columns = own.columns();
    const std::vector<Tileset::Tile>& tiles = own.tileset().tiles;
    std::vector<std::uint8_t> samples(std::size_t{4} * image.width * image.height);
    parallel_for(static_cast<int>(tiles.size()), job, [&](int index) {
        const auto id = static_cast<int>(tiles[index].id);
        painter.paint(tiles[index], [&](int x, int y, Color color, float alpha) {
            const std::size_t row = id / columns * size.height + y;
            std::ranges::copy(std::array{color.red, color.green, color.blue,
                                         static_cast<std::uint8_t>(std::lround(255 * alpha))},
                              &samples[4 * (row * image.width + id % columns * size.width + x)]);
        });
    });
    return samples;
}

} // namespace strata
