// The tags of a TIFF, as builds without GDAL read them. Its bytes are libtiff's to parse.

#include <cmath>
#include <map>
#include <sstream>

#include "base/text.hpp"
#include "import/import.hpp"
#include "target.hpp"

namespace strata::fuzz {
namespace {

// An input has a line for each tag: its number, its type and its values. The last of two counts.
// Tag 0 is the samples, which start at byte 8 and are repeated as often as needed.
std::vector<std::string> tiff_seeds() {
    const std::string strips = "256 4 6\n257 4 4\n262 3 1\n273 4 8\n279 4 512\n";
    const std::string place = "33550 12 30 30 0\n33922 12 0 0 0 500000 5100000 0\n";
    const std::string degrees = "33550 12 0.01 0.01 0\n33922 12 0 0 0 6 61 0\n";
    std::vector<std::string> seeds;
    for (const std::string& layout :
         {strips + "258 3 16\n0 3 0 700 900 2000 65535\n",
          strips + "258 3 32\n339 3 3\n42113 2 -9999\n0 11 -20 0 150.5 -9999 3000\n",
          strips + "258 3 64\n339 3 3\n0 12 110 0 400 250\n",
          strips + "258 3 8\n262 3 2\n277 3 3\n284 3 2\n273 4 8 9 10\n279 4 99 99 99\n0 3 1 900\n",
          strips + "258 3 4\n262 3 0\n274 3 6\n278 4 4\n0 3 4660 255\n",
          std::string("256 4 20\n257 4 4\n258 3 16\n262 3 1\n339 3 2\n322 4 16\n323 4 16\n"
                      "324 4 8 10\n325 4 512 512\n0 3 5 80 32768 300\n")}) {
        for (const std::string& ground :
             {std::string(), place, degrees + "34735 3 1 1 0 2 1024 0 1 2 2048 0 1 4326\n",
              place + "34735 3 1 1 0 2 3072 0 1 3857 4099 0 1 9001\n",
              place + "34735 3 1 1 0 1 3072 0 1 32632\n42112 2 <a><b role='scale'>0.1</b>"
                      "<b role='offset'>50</b><b role='unittype'>m</b></a>\n"}) {
            seeds.push_back(layout + ground);
        }
    }
    return seeds;
}

template <class T>
void append_as(double number, std::string& bytes) {
    constexpr double most = std::numeric_limits<T>::max();
    const T value = std::is_integral_v<T> ? static_cast<T>(number >= 0 ? std::min(number, most) : 0)
                                          : static_cast<T>(number);
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

struct FuzzedTag {
    double type = 0;
    double count = 0;
    std::string bytes;
};

/// The types are those of TIFF 6.0: ASCII, SHORT, LONG, FLOAT and DOUBLE.
FuzzedTag fuzzed_tag(std::string_view line) {
    FuzzedTag tag{parse_number(take_until(' ', line)).value_or(0)};
    if (tag.type == 2) {
        return {2, 1.0 + line.size(), std::string(line) + '\0'};
    }
    const auto append = tag.type == 3    ? append_as<std::uint16_t>
                        : tag.type == 4  ? append_as<std::uint32_t>
                        : tag.type == 11 ? append_as<float>
                                         : append_as<double>;
    for (; !line.empty(); ++tag.count) {
        append(parse_number(take_until(' ', line)).value_or(0), tag.bytes);
    }
    return tag;
}

std::string tiff_of(std::string_view input) {
    std::map<int, FuzzedTag> tags;
    while (!input.empty()) {
        std::string_view line = take_until('\n', input);
        if (const auto number = parse_number(take_until(' ', line));
            number >= 0 && number < 65536) {
            tags[static_cast<int>(*number)] = fuzzed_tag(line);
        }
    }
    std::string file("II*\0....", 8);
    const std::string samples = tags[0].bytes.empty() ? "ab" : tags[0].bytes;
    tags.erase(0);
    while (file.size() < 2048) {
        file += samples;
    }
    std::string directory;
    append_as<std::uint16_t>(tags.size(), directory);
    for (auto& [number, tag] : tags) {
        append_as<std::uint16_t>(number, directory);
        append_as<std::uint16_t>(tag.type, directory);
        append_as<std::uint32_t>(tag.count, directory);
        if (tag.bytes.size() <= 4) {
            directory += tag.bytes.append(4 - tag.bytes.size(), '\0');
        } else {
            append_as<std::uint32_t>(file.size(), directory);
            file += tag.bytes;
        }
    }
    std::string start;
    append_as<std::uint32_t>(file.size(), start);
    return file.replace(4, 4, start) + directory + std::string(4, '\0');
}

void import_tiff([[maybe_unused]] std::string_view input) {
#ifdef STRATA_HAS_TIFF
    static const std::filesystem::path file = empty_folder() / "a.tif";
    put_file(file, tiff_of(input));
    const std::shared_ptr raster = open_tiff_raster(file);
    if (std::int64_t{raster->size.width} * raster->size.height > 4096) {
        return;
    }
    const Heightmap map = heightmap_of(scan_raster(raster, {}), {});
    insist(!map.metres || std::isfinite(map.metres->most - map.metres->least), "endless heights");
    Recipe recipe = tiny_recipe();
    take_heightmap(recipe, map, {.threads = 1});
    try {
        insist_on_reopening(recipe);
    } catch (const Error& error) {
        insist(false, error.what());
    }
#else
    insist(false, "this build has no libtiff");
#endif
}

} // namespace

Target tiff_target() {
    return {"tiff", tiff_seeds, import_tiff};
}

} // namespace strata::fuzz
