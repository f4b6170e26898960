#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "base/text.hpp"
#include "export/write_export.hpp"
#include "outputs/output_table.hpp"
#include "strata/export.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"

namespace strata::test {

using testing::ElementsAre;
using testing::HasSubstr;

/// The library's rows that are no folder.
inline std::vector<Output> library_formats() {
    std::vector<Output> all = library_outputs();
    std::erase_if(all, [](const Output& output) { return output.is_folder(); });
    return all;
}

template <class T>
std::vector<T> numbers_in(std::string_view bytes) {
    std::vector<T> numbers(bytes.size() / sizeof(T));
    std::memcpy(numbers.data(), bytes.data(), numbers.size() * sizeof(T));
    return numbers;
}

inline Image grey_image(const Grid<float>& values, int most) {
    Image image{values.width(), values.height(), 1};
    for (const float value : values.samples()) {
        image.samples.push_back(static_cast<int>(std::lround(double{value} * most)));
    }
    return image;
}

inline Image crop(const Image& image, int left, int top, int width, int height, int step = 1) {
    Image piece{width, height, image.channels};
    for (int i = 0; i < width * height * image.channels; ++i) {
        const int pixel = i / image.channels;
        piece.samples.push_back(
            image.at(left + pixel % width * step, top + pixel / width * step, i % image.channels));
    }
    return piece;
}

/// A small map that is neither square nor symmetric, 10 m a pixel, and a folder to export it to.
class Exporting : public testing::Test {
protected:
    static constexpr int width = 48;
    static constexpr int height = 30;

    std::filesystem::path save(std::string_view name, const ExportOptions& options = {},
                               const Job& job = {}) const {
        DiskStore disk;
        warned.clear();
        write_export(parse_export(recipe, options, scratch / name, outputs), disk, job, warned);
        return scratch / name;
    }

    /// Those that an export into an empty place would write.
    [[nodiscard]] ExportFiles listed(std::string_view name, const ExportOptions& options) const {
        const ExportRequest request = parse_export(recipe, options, scratch / name, outputs);
        return request.output.files(request, MemoryStore());
    }

    [[nodiscard]] std::string refusal(std::string_view name, const ExportOptions& options,
                                      const Job& job = {}) const {
        return error_of([&] { save(name, options, job); });
    }

    [[nodiscard]] Grid<float> heights(const Region& region = {0, 0, width, height}) const {
        return World(recipe).field(Field::height, region);
    }

    [[nodiscard]] Grid<std::uint8_t> biomes(const Region& region = {0, 0, width, height}) const {
        return World(recipe).biomes(region);
    }

    /// What another program prints when it is run in the folder. It must succeed.
    std::string run(std::string_view command) const {
        const Scratch log;
        const std::string line = fmt::format("cd '{}' && {} >'{}' 2>&1", to_text(scratch.path()),
                                             command, to_text(log / "out"));
        EXPECT_EQ(std::system(line.c_str()), 0) << command << '\n' << read_file(log / "out");
        return read_file(log / "out");
    }

    /// The one number that a query of `a.geojson` gives.
    [[nodiscard]] double query(const std::string& sql) const {
        const std::string out =
            run(fmt::format("ogrinfo -q -dialect sqlite -sql \"{}\" a.geojson", sql));
        return std::stod(out.substr(out.rfind('=') + 1));
    }

    /// Into the scratch folder itself. Returns the note, with runs of spaces as one.
    std::string save_for(const ExportOptions& options) const {
        save("", options);
        std::string note = read_file(scratch / "import.txt");
        const auto both_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
        note.erase(std::unique(note.begin(), note.end(), both_spaces), note.end());
        return note;
    }

    static void expect_lines(const std::string& note, const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            EXPECT_THAT(note, HasSubstr(line + "\n"));
        }
    }

    Scratch scratch;
    Outputs outputs = library_outputs();
    /// By the last `save`.
    mutable std::vector<std::string> warned;
    Recipe recipe = recipe_with({"world.size=48x30", "world.depth=4", "world.width_metres=480",
                                 "world.height_range_metres=100", "height.noise=perlin",
                                 "height.growth=geometric", "height.cell=2.5", "height.contrast=2",
                                 "temperature.growth=geometric", "temperature.cell=2"});
};

} // namespace strata::test
