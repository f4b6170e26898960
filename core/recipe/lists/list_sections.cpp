#include "recipe/lists/list_sections.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace strata {

void ListItem::read(std::string_view key, Range legal, double& value) const {
    if (has(key)) {
        value = number(key, legal);
    }
}

int ListItem::choice(std::string_view key, const std::vector<std::string>& choices) const {
    const std::string name = text(key);
    const auto found = std::ranges::find(choices, lowercase(name));
    if (found == choices.end()) {
        refuse("{} is {}, but must be {}", key, quote(name), one_of(choices));
    }
    return static_cast<int>(found - choices.begin());
}

std::vector<std::string> ListSection::key_names() const {
    std::vector<std::string> names(keys.size());
    std::ranges::transform(keys, names.begin(), &ListKey::name);
    return names;
}

void ListSection::refuse_key(std::string_view key) const {
    refuse("unknown {} key {}; did you mean {}?", name, quote(key), nearest(key, key_names()));
}

const std::vector<ListSection>& list_sections() {
    static const std::vector<ListSection> table = {
        biome_section(),  material_section(), scatter_section(), label_section(),
        stroke_section(), feature_section(),  picture_section(),
    };
    return table;
}

const ListSection* list_named(std::string_view name) {
    const auto found = std::ranges::find(list_sections(), name, &ListSection::name);
    return found != list_sections().end() ? &*found : nullptr;
}

} // namespace strata
