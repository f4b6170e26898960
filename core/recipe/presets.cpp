#include "recipe/presets.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"

namespace strata {

EmbeddedFiles embedded_presets();

Recipe::Recipe()
    : banding{{{{"low", 0}, {"mid", 0.42}, {"high", 0.68}}},
              {{{"cold", 0}, {"mild", 0.38}, {"hot", 0.60}}},
              {{{"dry", 0}, {"damp", 0.40}, {"wet", 0.60}}}},
      biomes{{"Water", {0x2f, 0x6f, 0xb0}, {{"low"}, {"mild", "hot"}}},
             {"Ice", {0xc4, 0xdf, 0xee}, {{"low"}, {"cold"}}},
             {"Ice desert", {0xf1, 0xf4, 0xf4}, {{"mid", "high"}, {"cold"}}},
             {"Desert", {0xe2, 0xc8, 0x8a}, {{"mid"}, {"hot"}}},
             {"Meadow", {0x69, 0xa5, 0x4a}, {}}} {}

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> list;
        for (const auto& [file, text] : embedded_presets()) {
            list.push_back({std::string(file.substr(0, file.find('.'))),
                            canonical(text.substr(1, text.find('\n'))), parse_recipe(text, file)});
        }
        std::stable_partition(list.begin(), list.end(),
                              [](const Preset& p) { return p.name == opening_preset; });
        return list;
    }();
    return all;
}

Recipe preset(std::string_view name) {
    std::vector<std::string> names;
    for (const Preset& candidate : presets()) {
        if (candidate.name == lowercase(name)) {
            return candidate.recipe;
        }
        names.push_back(candidate.name);
    }
    refuse("there is no preset {}; use {}", quote(name), one_of(names));
}

} // namespace strata
