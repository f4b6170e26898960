#include "state/export/projection_choices.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace strata {

void ProjectionChoices::shape(ExportOptions& options) const {
    options.projection = projection.name();
    options.centre_longitude = projection.centre.longitude;
    options.centre_latitude = projection.is_globe() ? projection.centre.latitude : 0;
    options.graticule = graticule;
}

ProjectionChoices recall_projection(const Settings& settings, const std::string& name) {
    const auto word = [&](const char* key) {
        const auto found = settings.choices.find(fmt::format("{}_{}", name, key));
        return found != settings.choices.end() ? found->second : "";
    };
    const auto degrees = [&](const char* key, double most) {
        const double number = parse_number(word(key)).value_or(0);
        return std::abs(number) <= most ? number : 0;
    };
    ProjectionChoices choices{{.centre = {degrees("longitude", 180), degrees("latitude", 90)}},
                              word("graticule") == "yes"};
    for (const ProjectionTitle& one : projection_titles) {
        if (word("projection") == Projection{one.kind}.name()) {
            choices.projection.kind = one.kind;
        }
    }
    return choices;
}

void remember_projection(Settings& settings, const std::string& name,
                         const ProjectionChoices& choices) {
    settings.choices[name + "_projection"] = choices.projection.name();
    settings.choices[name + "_longitude"] = fmt::to_string(choices.projection.centre.longitude);
    settings.choices[name + "_latitude"] = fmt::to_string(choices.projection.centre.latitude);
    settings.choices[name + "_graticule"] = choices.graticule ? "yes" : "no";
}

} // namespace strata
