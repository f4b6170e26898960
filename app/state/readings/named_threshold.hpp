#pragma once

#include <string>
#include <string_view>

#include "strata/recipe.hpp"

namespace strata {

/// The start of a band as the window names it, shows it and reads it.
class NamedThreshold {
public:
    /// `band` is at least 1.
    NamedThreshold(const Recipe& recipe, Field field, int band);

    /// "Sea level", "Mountains", "Cold", "Hot", or the band's own name.
    std::string label;
    /// As `--set` takes it.
    std::string key;
    /// Whether the label stands for the part of the map below the threshold, as the sea does.
    bool counts_below = false;

    /// "300 m", "12 °C", "0.29", "30%" or "top 12%".
    [[nodiscard]] std::string shown() const;
    /// What `read` takes: "a share from 0% to 100% or a value from 0 to 1".
    [[nodiscard]] std::string choices() const;

    struct Typed {
        Thresholds mode;
        double start;
    };
    /// "30%" is always that much of the map, and "250 m" always a height. A bare number is of the
    /// kind that `shown` gives, but from 0 to 1 it is a fraction, unless degrees are shown. Refuses
    /// anything else.
    [[nodiscard]] Typed read(std::string_view text) const;

private:
    /// What a field's values stand for. Without a unit, they stand for themselves.
    struct Measure {
        std::string_view quantity;
        std::string_view unit;
        double at_zero = 0;
        double span = 1;
    };
    static Measure measure_of(const Recipe& recipe, Field field);
    [[nodiscard]] bool shows_degrees() const;

    Thresholds mode_;
    double start_;
    Measure measure_;
};

} // namespace strata
