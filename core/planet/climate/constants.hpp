#pragma once

namespace strata {

/// The climate's numbers. Rates are shares in a day, lengths are degrees of arc, and heat is in °C.
/// What "multiplies the rain" does so by e to its power, at most.
struct ClimateConstants {
    // These are tuned to the Earth's Köppen map; docs/planets.md has the score.

    /// The sea is colder than at the equator by this times sin² of the latitude.
    float middle_cooling = 23.9F;
    /// Land at a pole is this much colder than the sea, and subtropical land this much hotter.
    float land_chill = 16.7F;
    float desert_heat = 13.8F;
    /// Currents warm the sea off a west coast near 62° by about half of this.
    float warm_current = 23.7F;
    /// How far east and west a coast is felt.
    float coast_reach = 9.74F;
    /// How fast air takes on the heat of land.
    float land_coupling = 0.22F;
    /// By eddies, in square degrees a day.
    float mixing = 2.55F;

    /// How far warm land lowers the pressure around it.
    float monsoon_reach = 27.3F;
    /// The m/s into that low and round it, for a slope of one low a degree.
    float monsoon_inflow = 72.8F;
    float monsoon_spin = 204;
    /// How much each kilometre of altitude deepens the low.
    float plateau_heating = 2.18F;
    /// How much farther from the equator a full low draws the tropical rain belt.
    float monsoon_pull = 30.9F;

    /// The share of the rain that neither the ground nor converging air gives back.
    float depletion = 0.18F;
    /// How much less a sea evaporates if land lies all round it.
    float narrow_seas = 2.37F;
    /// How fast sinking air dries.
    float subsidence = 0.0491F;
    /// The vapour lost in a climb of about 0.8 km, and how much more of it in the storm belt.
    float wringing = 0.0154F;
    float storm_wringing = 0.33F;

    /// How fast vapour falls anywhere, in the tropical belt, and in the storm belt.
    float drizzle = 0.0316F;
    float tropical_rain = 0.198F;
    float storm_rain = 0.397F;
    /// Where the storms are strongest and the air sinks most, and how far both follow the sun.
    float storm_latitude = 51.5F;
    float horse_latitude = 36;
    float storm_shift = 8.04F;
    /// These multiply the rain: less on subtropical west coasts, more on equatorial ones, more for
    /// each m/s of monsoon towards the pole, and more over land in summer.
    float west_coast_drought = 3.16F;
    float walker_rain = 3.07F;
    float poleward_rain = 0.672F;
    float summer_showers = 0.855F;

    // These are round figures.

    float equator_heat = 27;
    /// Times sin⁴ of the latitude.
    float polar_cooling = 6;
    /// How far summer lies above the mean at a pole.
    float sea_swing = 6;
    float land_swing = 30;
    /// As `warm_current`, near 20°.
    float cold_current = 8;
    float sea_coupling = 0.8F;
    /// Over snow that outlasts the summer.
    float ice_chill = 12;
    /// For each kilometre.
    float lapse = 5.5F;

    /// In m/s.
    float trades = 7;
    float trade_inflow = 3;
    float westerlies = 8;
    float monsoon_westerlies = 14;
    float trade_latitude = 13;
    /// How far the winds and the tropical rain belt follow the sun over the ocean.
    float wind_shift = 5;
    float tropical_shift = 5;
    float tropical_width = 10;

    float evaporation = 0.15F;
    /// How much each kilometre of a range hinders the mixing of vapour.
    float range_blocking = 2;
    /// The share of the vapour lost in a climb that counts as rain there.
    float upslope_rain = 0.5F;
    /// These multiply the rain on a slope and behind a range. Weaker ones would score better,
    /// since the model's winds are not everywhere the Earth's.
    float windward_rain = 0.3F;
    float shadow_drought = 0.5F;
};

} // namespace strata
