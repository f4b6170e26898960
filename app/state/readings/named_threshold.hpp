#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "state/generator/survey.hpp"

namespace strata {

/// The start of a band as the window names it, shows it and reads it.
class NamedThreshold {
public:
    /// `band` is at least 1. Metres count from the sea of `plan`, which may be null for a moment.
    NamedThreshold(const Recipe& recipe, Field field, int band, const Plan* plan);

    /// "Sea level", "Mountains", "Cold", "Hot", or the band's own name.
    std::string label;
    /// As `--set` takes it.
    std::string key;
    /// Whether the label stands for the part of the map below the threshold, as the sea does.
    bool counts_below = false;

    /// "120 m", "12 °C", "0.29", "30%" or "top 12%".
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
        /// Otherwise it can only be typed.
        bool is_shown = false;
    };
    [[nodiscard]] Measure measure_of(const Recipe& recipe, Field field, int band) const;
    [[nodiscard]] bool shows_degrees() const;

    Thresholds mode_;
    double start_;
    /// Null unless the threshold is a height that moves with a pinned sea.
    const Plan* pinned_ = nullptr;
    double sea_level_;
    Measure measure_;
};

/// The one axis of a field's histogram and of the sliders below it. Places on it run from 0 to 1.
class ThresholdAxis {
public:
    /// Either may be null for a moment.
    ThresholdAxis(Field field, std::shared_ptr<const Survey> survey,
                  const std::shared_ptr<const Plan>& plan);

    [[nodiscard]] double place_of(Thresholds mode, double start) const;
    [[nodiscard]] double start_at(Thresholds mode, double place) const;
    /// As a threshold by value counts it, which is before the sea is pinned.
    [[nodiscard]] double value_at(double place) const {
        return margin_ + place * (1 - 2 * margin_);
    }
    [[nodiscard]] double share_below(double place) const;

private:
    [[nodiscard]] double value_of(Thresholds mode, double start) const;

    Field field_;
    std::shared_ptr<const Survey> survey_;
    std::shared_ptr<const Plan> plan_;
    /// The values that are left out at each end, where the map has hardly any.
    double margin_ = 0;
};

} // namespace strata
