#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "recipe/parameters/parameter.hpp"
#include "strata/grid.hpp"

namespace strata {

/// What a person says about a file, where the file does not or is wrong.
struct ImportOptions {
    enum class Voids { sea, fill };
    struct Raw {
        Size size;
        bool big_endian = false;
        bool south_first = false;
    };

    /// Of black and of white.
    std::optional<Range> metres;
    /// In the file's pixels, once it is upright.
    std::optional<Region> crop;
    /// Otherwise they are sea beside a coast, and filled elsewhere.
    std::optional<Voids> voids;
    std::optional<Raw> raw;
    /// What a file that is too large to hold is reduced to.
    std::optional<Size> size;
    /// Without a `size`, such a file is reduced in its own proportions, and not refused.
    bool reduces = false;
};

/// An option as the command line and the import dialog offer it.
struct ImportFlag {
    const char* name;
    const char* placeholder;
    const char* help;
    const char* label;
    /// What an empty field shows.
    const char* hint;
    /// Refuses text that makes no sense.
    void (*read)(ImportOptions&, std::string_view);
    bool only_raw = false;
};

const std::vector<ImportFlag>& import_flags();

} // namespace strata
