#include "recipe/presets.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "recipe/file/recipe_text.hpp"

namespace strata {

EmbeddedFiles embedded_presets();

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
