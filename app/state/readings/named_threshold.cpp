#include "state/readings/named_threshold.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "planet/climate/weather.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/fields.hpp"
#include "recipe/in_effect.hpp"
#include "state/readings/readings.hpp"
#include "state/readings/typed_text.hpp"

namespace strata {
namespace {

constexpr std::string_view degrees = "°C";

/// The unit that ends `typed`, as it is spelled there. Few keyboards have a degree sign.
std::string_view typed_unit(std::string_view typed, std::string_view unit) {
    if (unit == degrees) {
        return typed.ends_with("°c")  ? "°c"
               : typed.ends_with("°") ? "°"
               : typed.ends_with('c') ? "c"
                                      : "";
    }
    return typed.ends_with(unit) ? unit : "";
}

} // namespace

NamedThreshold::Measure NamedThreshold::measure_of(const Recipe& recipe, Field field) {
    if (field == Field::height) {
        return {"height", "m", metres_of(0, recipe), recipe.world.height_range_metres};
    }
    if (field == Field::temperature && has_weather(recipe)) {
        return {"temperature", degrees, coldest_field, hottest_field - coldest_field};
    }
    return {};
}

bool NamedThreshold::shows_degrees() const {
    return mode_ == Thresholds::value && measure_.unit == degrees;
}

NamedThreshold::NamedThreshold(const Recipe& recipe, Field field, int band)
    : mode_(recipe.banding[field].thresholds), start_(recipe.banding[field].bands[band].start),
      measure_(measure_of(recipe, field)) {
    const std::string& name = recipe.banding[field].bands[band].name;
    const std::string& below = recipe.banding[field].bands[band - 1].name;
    key = fmt::format("bands.{}.{}", field_names[field], name);
    if (field == Field::height) {
        counts_below = band <= shore_band(recipe);
        label = band == shore_band(recipe) ? "Sea level"
                : counts_below             ? capitalised(below)
                : name == "high"           ? "Mountains"
                                           : capitalised(name);
    } else {
        // A middle band has no end of its own to name, but the extreme below it does.
        counts_below = band == 1 && recipe.banding[field].bands.size() == 3;
        label = capitalised(counts_below ? below : name);
    }
}

std::string NamedThreshold::shown() const {
    if (mode_ == Thresholds::share) {
        const double percent = std::round((counts_below ? start_ : 1 - start_) * 1000) / 10;
        return fmt::format("{}{}%", counts_below ? "" : "top ", percent);
    }
    if (measure_.unit.empty()) {
        return fmt::format("{:.3g}", start_);
    }
    const double amount = measure_.at_zero + start_ * measure_.span;
    // Adding 0 turns -0 into 0.
    const double rounded = (shows_degrees() ? std::round(amount * 10) / 10 : amount) + 0.0;
    return std::abs(rounded) >= 100 ? fmt::format("{:.0f} {}", rounded, measure_.unit)
                                    : fmt::format("{:.3g} {}", rounded, measure_.unit);
}

std::string NamedThreshold::choices() const {
    std::string words = "a share from 0% to 100%";
    if (!measure_.unit.empty()) {
        words += fmt::format("{0} a {1} from {3} {2} to {4} {2}", shows_degrees() ? " or" : ",",
                             measure_.quantity, measure_.unit, measure_.at_zero,
                             measure_.at_zero + measure_.span);
    }
    return shows_degrees() ? words : words + " or a value from 0 to 1";
}

NamedThreshold::Typed NamedThreshold::read(std::string_view text) const {
    std::string typed = lowercase(canonical(text));
    typed.erase(0, typed.starts_with("top") ? 3 : 0);
    const std::string_view unit = typed.ends_with('%') ? "%" : typed_unit(typed, measure_.unit);
    const std::optional<double> number = parse_number(plain_number(typed, unit));
    const bool share = unit == "%" || (unit.empty() && mode_ == Thresholds::share);
    // Where 0 m is the shore, a bare 0 means that, and not the deepest trench.
    const bool fraction = unit.empty() && !shows_degrees() && number <= 1 &&
                          (share || measure_.at_zero == 0 || number > 0);
    const double least = fraction || share ? 0 : measure_.at_zero;
    const double whole = fraction ? 1 : share ? 100 : measure_.span;
    if (!number || !(*number >= least && *number <= least + whole)) {
        refuse("{} is {}, but must be {}", label, quote(text), choices());
    }
    const double part = (*number - least) / whole;
    // Rounded, so that the file gets 0.7 and not 0.7000000000000001.
    const double start = std::round((share && !counts_below ? 1 - part : part) * 1e9) / 1e9;
    return {share ? Thresholds::share : Thresholds::value, start};
}

} // namespace strata
