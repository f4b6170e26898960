#include "strata/export.hpp"

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "io/npy.hpp"
#include "io/png.hpp"
#include "recipe/limits.hpp"
#include "recipe/validate.hpp"
#include "world/planner.hpp"

namespace strata {
namespace {

struct Format {
    std::string_view extension;
    Encoding (*encoding)(const Map&, int bits);
    void (*write)(const Raster&, AtomicFile&, const Job&);
};

Encoding png_encoding(const Map& map, int bits) {
    if (!map.has_values()) {
        return Encoding::rgb8;
    }
    return bits == 16 ? Encoding::grey16_big_endian : Encoding::grey8;
}

Encoding npy_encoding(const Map& map, int /*bits*/) {
    if (map.has_values()) {
        return Encoding::float32;
    }
    return map.kind == Map::Kind::biome ? Encoding::index8 : Encoding::rgb8;
}

constexpr std::array formats = {Format{".png", png_encoding, write_png},
                                Format{".npy", npy_encoding, write_npy}};

const Format& format_of(const std::filesystem::path& file) {
    std::vector<std::string> extensions;
    for (const Format& format : formats) {
        if (format.extension == lowercase(to_text(file.extension()))) {
            return format;
        }
        extensions.emplace_back(format.extension);
    }
    refuse("{} names no format; end it with {}", quote_path(file), one_of(extensions));
}

Region region_of(Size size, const ExportOptions& options) {
    validate_scale(options.scale);
    const auto samples = [&](int pixels) {
        const double count = std::ceil(pixels * options.scale - 1e-6);
        if (count > limits::side) {
            refuse("at scale {} the map is {} samples across, but the limit is {}", options.scale,
                   count, limits::side);
        }
        return std::max(1, static_cast<int>(count));
    };
    Region region =
        options.region ? *options.region : Region{0, 0, samples(size.width), samples(size.height)};
    region.scale = options.scale;
    validate(region);
    return region;
}

} // namespace

void export_map(const Recipe& recipe, const ExportOptions& options,
                const std::filesystem::path& file, const Job& job) {
    validate(recipe);
    const Format& format = format_of(file);
    const Map map = parse_map(options.map, recipe);
    const Region region = region_of(recipe.world.size, options);
    if (options.bits != 8 && (options.bits != 16 || !map.has_values())) {
        refuse("bits is {}, but must be 8, or 16 for a grey map such as height", options.bits);
    }
    AtomicFile out(file);
    const auto plan = Planner().plan(recipe, part_of(job, 0, 0));
    format.write({*plan, map, region, format.encoding(map, options.bits)}, out, job);
    check_cancel(job);
    out.commit();
}

} // namespace strata
