#include "state/readings/named_threshold.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "planet/climate/weather.hpp"
#include "recipe/biome_table.hpp"
#include "recipe/close_up.hpp"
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

/// A recipe's heights are those from before the sea is pinned, and the map's those from after.
double after_pin(const Plan* plan, double height) {
    return plan != nullptr && plan->pin
               ? through(*plan->pin, plan->recipe, static_cast<float>(height))
               : height;
}

double before_pin(const Plan* plan, double height) {
    return plan != nullptr && plan->pin
               ? through({plan->pin->to, plan->pin->from}, plan->recipe, static_cast<float>(height))
               : height;
}

} // namespace

NamedThreshold::Measure NamedThreshold::measure_of(const Recipe& recipe, Field field,
                                                   int band) const {
    if (field == Field::height) {
        // The sea cannot count from itself. It does from the plates' shore, or else from height 0.
        const bool is_sea = band == shore_band(recipe);
        const double zero = !is_sea ? sea_level_ : has_plates(recipe) ? 0.5 : 0;
        return {"height", "m", metres_above_sea(0, zero, recipe), recipe.world.height_range_metres,
                has_believable_size(recipe) && (!is_sea || has_plates(recipe))};
    }
    if (field == Field::temperature && has_weather(*trail_of(recipe).front())) {
        return {"temperature", degrees, coldest_field, hottest_field - coldest_field, true};
    }
    return {};
}

bool NamedThreshold::shows_degrees() const {
    return mode_ == Thresholds::value && measure_.unit == degrees;
}

NamedThreshold::NamedThreshold(const Recipe& recipe, Field field, int band, const Plan* plan)
    : mode_(recipe.banding[field].thresholds), start_(recipe.banding[field].bands[band].start),
      pinned_(field == Field::height && band != shore_band(recipe) ? plan : nullptr),
      sea_level_(plan != nullptr ? plan->sea_level : 0), measure_(measure_of(recipe, field, band)) {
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
    if (!measure_.is_shown) {
        const std::string value = fmt::format("{:.3f}", start_);
        return value.substr(0, value.ends_with('0') ? 4 : 5);
    }
    const double amount = measure_.at_zero + after_pin(pinned_, start_) * measure_.span;
    // Adding 0 turns -0 into 0.
    const double parts = shows_degrees() ? 10 : 100;
    const double rounded = std::round(amount * parts) / parts + 0.0;
    return std::abs(rounded) >= 100 ? fmt::format("{:.0f} {}", rounded, measure_.unit)
                                    : fmt::format("{:.3g} {}", rounded, measure_.unit);
}

std::string NamedThreshold::choices() const {
    std::string words = "a share from 0% to 100%";
    if (measure_.is_shown) {
        words += fmt::format("{0} a {1} from {3:.5g} {2} to {4:.5g} {2}",
                             shows_degrees() ? " or" : ",", measure_.quantity, measure_.unit,
                             measure_.at_zero, measure_.at_zero + measure_.span);
    }
    return shows_degrees() ? words : words + " or a value from 0 to 1";
}

NamedThreshold::Typed NamedThreshold::read(std::string_view text) const {
    std::string typed = lowercase(canonical(text));
    typed.erase(0, typed.starts_with("top") ? 3 : 0);
    const std::string_view unit = typed.ends_with('%') ? "%" : typed_unit(typed, measure_.unit);
    const std::optional<double> number = parse_number(plain_number(typed, unit));
    const bool share = unit == "%" || (unit.empty() && mode_ == Thresholds::share);
    // Where metres are shown, a bare 0 means the shore, and not the deepest trench.
    const bool fraction =
        unit.empty() &&
        (share ? number <= 1
               : !measure_.is_shown || (!shows_degrees() && number > 0 && number <= 1));
    const double least = fraction || share ? 0 : measure_.at_zero;
    const double whole = fraction ? 1 : share ? 100 : measure_.span;
    if (!number || !(*number >= least && *number <= least + whole)) {
        refuse("{} is {}, but must be {}", label, quote(text), choices());
    }
    const double part =
        before_pin(share || fraction ? nullptr : pinned_, (*number - least) / whole);
    // Rounded, so that the file gets 0.7 and not 0.7000000000000001.
    const double start = std::round((share && !counts_below ? 1 - part : part) * 1e9) / 1e9;
    return {share ? Thresholds::share : Thresholds::value, start};
}

ThresholdAxis::ThresholdAxis(Field field, std::shared_ptr<const Survey> survey,
                             const std::shared_ptr<const Plan>& plan)
    : field_(field), survey_(std::move(survey)), plan_(field == Field::height ? plan : nullptr) {
    if (!survey_ || !plan) {
        return;
    }
    // Only two widths, so that the knobs keep their places from one seed to the next.
    constexpr double narrow = 0.2;
    const Banding& banding = plan->recipe.banding[field];
    const bool holds_thresholds =
        std::all_of(banding.bands.begin() + 1, banding.bands.end(), [&](const Band& band) {
            return std::abs(value_of(banding.thresholds, band.start) - 0.5) <= 0.501 - narrow;
        });
    const bool holds_map = share_below(1 - narrow) - share_below(narrow) > 0.98;
    const bool is_steep = share_below(0.55) - share_below(0.45) > 0.45;
    margin_ = holds_thresholds && holds_map && is_steep ? narrow : 0;
}

double ThresholdAxis::value_of(Thresholds mode, double start) const {
    return mode == Thresholds::share && survey_
               ? before_pin(plan_.get(), survey_->value_at(field_, start))
               : start;
}

double ThresholdAxis::place_of(Thresholds mode, double start) const {
    return std::clamp((value_of(mode, start) - margin_) / (1 - 2 * margin_), 0.0, 1.0);
}

double ThresholdAxis::start_at(Thresholds mode, double place) const {
    return std::round((mode == Thresholds::share ? share_below(place) : value_at(place)) * 1000) /
           1000;
}

double ThresholdAxis::share_below(double place) const {
    const double value = std::clamp(after_pin(plan_.get(), value_at(place)), 0.0, 1.0);
    return survey_ ? survey_->share_below(field_, value) : value;
}

} // namespace strata
