#pragma once

#include <fstream>

#include <gmock/gmock.h>

#include "base/atomic_file.hpp"
#include "base/text.hpp"
#include "cli/options.hpp"
#include "import/import.hpp"
#include "strata/export.hpp"
#include "strata/world.hpp"
#include "support/support.hpp"

namespace strata::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using Words = std::vector<std::string>;

MATCHER_P2(Near, value, tolerance, "") {
    return std::abs(arg - value) <= tolerance;
}

template <class T>
std::string bytes_of(const std::vector<T>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)};
}

inline Heightmap decoded(const std::string& bytes, std::string_view name = "a",
                         const ImportOptions& options = {}) {
    const Scratch scratch;
    std::ofstream(scratch / name, std::ios::binary) << bytes;
    return read_heightmap({scratch / name}, {options});
}

inline std::string refusal_of(const std::string& bytes, std::string_view name = "a") {
    return error_of([&] { decoded(bytes, name); });
}

inline std::vector<int> levels_in(const Heightmap& map) {
    return {map.picture->levels.samples().begin(), map.picture->levels.samples().end()};
}

inline double metres_at(const Heightmap& map, int x, int y) {
    const auto [black, white] = map.metres.value();
    return black + (white - black) * map.picture->levels(x, y) / white_level;
}

inline Recipe recipe_from_options(const Words& words) {
    std::vector<const char*> arguments = {"strata"};
    for (const std::string& word : words) {
        arguments.push_back(word.c_str());
    }
    return parse_options(static_cast<int>(arguments.size()), arguments.data()).recipe;
}

} // namespace strata::test
