#include "outputs/tiled/tile_marks.hpp"

#include <algorithm>
#include <cmath>

namespace strata {
namespace {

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

} // namespace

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

} // namespace strata
