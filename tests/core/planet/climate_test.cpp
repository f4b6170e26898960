#include <functional>

#include <gmock/gmock.h>

#include "recipe/grey_picture.hpp"
#include "recipe/strokes.hpp"
#include "support/support.hpp"
#include "water/waterways.hpp"
#include "world/local_weather.hpp"
#include "world/planner.hpp"

namespace strata::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using Ground = std::function<double(LonLat)>;

constexpr Sphere made_up_sphere{{360, 180}};

/// `metres` gives the ground, from −8000 to 8000.
Recipe made_up_world(const Ground& metres, std::initializer_list<std::string> settings = {}) {
    Recipe recipe = recipe_with(settings);
    recipe.world.size = made_up_sphere.size;
    recipe.world.wrap = Wrap::sphere;
    recipe.world.height_range_metres = 16000;
    recipe.banding.height.bands[1].start = 0.5;
    recipe.climate.model = ClimateModel::physical;
    recipe.climate.resolution = 256;
    Levels levels(360, 180);
    for (int y = 0; y < 180; ++y) {
        for (int x = 0; x < 360; ++x) {
            const double ground = metres(made_up_sphere.lon_lat({1.0 * x, 1.0 * y}));
            levels(x, y) = static_cast<std::uint16_t>((ground / 16000 + 0.5) * 65535);
        }
    }
    recipe.imported.picture = share_picture(std::move(levels));
    return recipe;
}

/// From 40° W to 40° E, and to 70° on both sides of the equator.
double plain_continent(LonLat place) {
    return std::abs(place.longitude) < 40 && std::abs(place.latitude) < 70 ? 100 : -100;
}

/// With a range of 3 km down its middle.
double ridged_continent(LonLat place) {
    const double plain = plain_continent(place);
    return plain < 0 ? plain : plain + 3000 * std::max(1 - std::abs(place.longitude) / 3, 0.0);
}

WeatherExplanation weather_at(const Plan& plan, double longitude, double latitude) {
    const MapPoint point = made_up_sphere.point({longitude, latitude});
    return explain_weather(plan, std::lround(point.x), std::lround(point.y)).value();
}

float swing_of(Seasons seasons) {
    return seasons.most() - seasons.least();
}

TEST(Climate, ARidgeOnASphereHasItsShadowDownwindOfEachBelt) {
    const auto plain = Planner().plan(made_up_world(plain_continent));
    const auto ridged = Planner().plan(made_up_world(ridged_continent));
    const auto change = [&](double longitude, double latitude) {
        return weather_at(*ridged, longitude, latitude).year.total_rain() /
               weather_at(*plain, longitude, latitude).year.total_rain();
    };
    for (const double westerlies : {-48.5, 48.5}) {
        EXPECT_GT(change(-2.5, westerlies), 1.5);
        EXPECT_LT(change(3.5, westerlies), 0.5);
        EXPECT_THAT(weather_at(*ridged, 3.5, westerlies).causes,
                    Contains(HasSubstr("Rain shadow: higher ground to the west")));
        EXPECT_THAT(weather_at(*plain, 3.5, westerlies).causes, Not(Contains(HasSubstr("shadow"))));
    }
    // The trades blow the other way.
    EXPECT_LT(change(-3.5, 0.5), 0.8 * change(2.5, 0.5));
}

TEST(Climate, ARidgeOnAFlatMapHasItsShadowDownwind) {
    Recipe recipe = made_up_world(
        ridged_continent, {"moisture.contrast=0", "moisture.rain_shadow=1", "moisture.veer=0"});
    recipe.world.wrap = Wrap::none;
    recipe.erosion.resolution = 360;
    const auto west_and_east = [&](double bearing) {
        recipe.climate.wind = bearing;
        const auto plan = Planner().plan(recipe);
        const Grid<float> row = *Patch().field(*plan, Field::moisture, {0, 90, 360, 1}, {});
        return std::pair{row(174, 0), row(185, 0)};
    };
    const auto [windward, lee] = west_and_east(270);
    EXPECT_GT(windward, 0.7);
    EXPECT_LT(lee, 0.2);
    const auto [turned_lee, turned_windward] = west_and_east(90);
    EXPECT_NEAR(turned_windward, windward, 0.05);
    EXPECT_NEAR(turned_lee, lee, 0.05);
    const auto [left, right] = west_and_east(0);
    EXPECT_NEAR(left, right, 0.01);
}

TEST(Climate, AContinentHasTheZonesOfTheTextbook) {
    const auto plan = Planner().plan(made_up_world(plain_continent));
    const auto code = [&](double longitude, double latitude) {
        return koppen_zones()[weather_at(*plan, longitude, latitude).zone].code;
    };
    using testing::StartsWith;
    EXPECT_THAT(std::string(code(-30.5, 0.5)), StartsWith("A"));
    EXPECT_EQ(code(-30.5, 24.5), "BWh");
    EXPECT_THAT(std::string(code(-39.5, 40.5)), StartsWith("Cs"));
    EXPECT_EQ(code(-39.5, 52.5), "Cfb");
    EXPECT_THAT(std::string(code(38.5, 33.5)), StartsWith("C"));
    EXPECT_THAT(std::string(code(30.5, 55.5)), StartsWith("D"));

    const WeatherExplanation west = weather_at(*plan, -39.5, 55.5);
    const WeatherExplanation inland = weather_at(*plan, 20.5, 55.5);
    EXPECT_GT(swing_of(inland.year.temperature), 1.5 * swing_of(west.year.temperature));
    EXPECT_LT(inland.year.total_rain(), west.year.total_rain());
    EXPECT_THAT(west.causes, Contains(HasSubstr("warm water")));
    EXPECT_THAT(inland.causes, Contains(HasSubstr("Interior")));
    EXPECT_THAT(weather_at(*plan, -39.5, 22.5).causes, Contains(HasSubstr("cold water")));
    EXPECT_THAT(weather_at(*plan, 36.5, 22.5).causes, Contains(HasSubstr("Monsoon: in summer")));
}

TEST(Climate, TheHemispheresHaveOppositeSeasonsAndNoTiltHasNone) {
    const auto tilted = Planner().plan(made_up_world(ridged_continent));
    const auto upright = Planner().plan(made_up_world(ridged_continent, {"climate.tilt=0"}));
    for (const double latitude : {15.5, 35.5, 60.5}) {
        const Year north = weather_at(*tilted, 20.5, latitude).year;
        const Year south = weather_at(*tilted, 20.5, -latitude).year;
        EXPECT_GT(north.temperature.month(6), north.temperature.month(0) + 5);
        for (int month = 0; month < 12; ++month) {
            const int opposite = (month + 6) % 12;
            EXPECT_NEAR(north.temperature.month(month), south.temperature.month(opposite), 0.3);
            EXPECT_NEAR(north.rain.month(month) / south.rain.month(opposite), 1, 0.05);
        }
        const Year even = weather_at(*upright, 20.5, latitude).year;
        EXPECT_EQ(swing_of(even.temperature), 0);
        EXPECT_EQ(swing_of(even.rain), 0);
    }
}

TEST(Climate, ItDoesNotKnowWhereTheSeamIs) {
    const auto here = Planner().plan(made_up_world(ridged_continent));
    const auto turned = Planner().plan(made_up_world([](LonLat place) {
        return ridged_continent(
            {place.longitude - std::copysign(180, place.longitude), place.latitude});
    }));
    for (const Field field : {Field::temperature, Field::moisture}) {
        const Grid<float> a = *Patch().field(*here, field, {0, 0, 360, 180}, {});
        const Grid<float> b = *Patch().field(*turned, field, {180, 0, 360, 180}, {});
        EXPECT_THAT(std::vector(a.samples().begin(), a.samples().end()),
                    testing::Pointwise(testing::FloatNear(0.002F), b.samples()));
    }
}

TEST(Climate, EachPoleHasOneClimate) {
    const auto plan = Planner().plan(made_up_world([](LonLat place) {
        return place.longitude > 0 && std::abs(place.latitude) > 50 ? 50 : -50;
    }));
    for (const double pole : {-89.5, 89.5}) {
        const Year first = weather_at(*plan, 0.5, pole).year;
        for (int longitude = -170; longitude < 180; longitude += 20) {
            const Year year = weather_at(*plan, longitude, pole).year;
            EXPECT_NEAR(year.temperature.most(), first.temperature.most(), 1);
            EXPECT_NEAR(year.temperature.least(), first.temperature.least(), 1);
            EXPECT_NEAR(year.total_rain() / first.total_rain(), 1, 0.15);
        }
    }
}

TEST(Climate, ItStaysSaneOnExtremePlanets) {
    const std::vector<Ground> grounds = {[](LonLat) { return -100; }, [](LonLat) { return 7900; },
                                         ridged_continent};
    for (const Ground& ground : grounds) {
        for (const char* setting :
             {"climate.tilt=50", "climate.warmth=-40", "climate.warmth=30", "climate.wetness=0"}) {
            Recipe recipe = made_up_world(ground, {setting});
            recipe.climate.resolution = 128;
            const auto plan = Planner().plan(recipe);
            const auto within = [](float least, float most) {
                return [=](Seasons value) {
                    return value.mean() >= least && value.least() >= least && value.most() < most;
                };
            };
            const Weather& weather = *plan->weather;
            EXPECT_TRUE(std::ranges::all_of(weather.rain.samples(), within(0, 1000))) << setting;
            EXPECT_TRUE(std::ranges::all_of(weather.coarse.temperature.samples(), within(-120, 90)))
                << setting;
        }
    }
}

TEST(Climate, BrushesChangeTheYearAndItsZone) {
    const Recipe bare = made_up_world(plain_continent);
    const WeatherExplanation before = weather_at(*Planner().plan(bare), -20.5, 24.5);
    const auto after = [&](Brush brush) {
        Recipe recipe = bare;
        for (int coat = 0; coat < 3; ++coat) {
            add_stroke(recipe.drawing, {.brush = brush, .path = {{160 / 360.0, 65 / 180.0}}});
        }
        return weather_at(*Planner().plan(recipe), -20.5, 24.5);
    };
    const WeatherExplanation wetter = after(Brush::wetter);
    EXPECT_GT(wetter.year.total_rain(), 3 * before.year.total_rain());
    EXPECT_NE(wetter.zone, before.zone);
    EXPECT_THAT(wetter.causes, Contains(HasSubstr("Brushes")));
    const WeatherExplanation colder = after(Brush::colder);
    EXPECT_LT(colder.year.temperature.mean(), before.year.temperature.mean() - 10);
    EXPECT_NE(colder.zone, before.zone);
}

TEST(Climate, RainFeedsTheRiversAndWetBanksAreNoRain) {
    const auto planned = [](const std::string& setting) {
        return Planner().plan(made_up_world(
            ridged_continent, {"rivers.density=0.5", "erosion.resolution=128", setting}));
    };
    const auto dry = planned("climate.wetness=0.1");
    const auto wet = planned("rivers.moisture=1");
    EXPECT_GT(wet->waterways->rivers.reaches().size(), dry->waterways->rivers.reaches().size());
    const Region all{0, 0, 360, 180};
    EXPECT_EQ(picture_of(*wet, all, Map("rain")),
              picture_of(*planned("rivers.moisture=0"), all, Map("rain")));
}

TEST(Climate, ThreadsAndPiecesChangeNoBit) {
    const Recipe recipe = made_up_world(ridged_continent, {"climate.noise=0.5"});
    const auto one = Planner().plan(recipe, {.threads = 1});
    const auto many = Planner().plan(recipe, {.threads = 5});
    EXPECT_EQ(one->weather->rain, many->weather->rain);
    EXPECT_EQ(one->weather->moisture, many->weather->moisture);
    for (const char* name : {"koppen", "rain", "wind", "temperature", "moisture"}) {
        const Picture whole = picture_of(*one, {-10, -10, 380, 200}, Map(name));
        EXPECT_EQ(picture_of(*many, {130, -5, 70, 90}, Map(name)), crop(whole, 140, 5, 70, 90))
            << name;
    }
}

// A stored planet must keep its climate, so other constants need a new `climate.model`.
TEST(Climate, ItsBitsNeverChange) {
    const auto plan = Planner().plan(made_up_world(ridged_continent));
    EXPECT_EQ(checksum(plan->weather->rain), 2457043595937959597U);
    EXPECT_EQ(checksum(plan->weather->coarse.temperature), 6606482177736623682U);
}

TEST(Climate, WithoutWeatherItsMapsAreBlank) {
    const auto plan = Planner().plan(recipe_with({"climate.model=physical"}));
    EXPECT_FALSE(explain_weather(*plan, 5, 5));
    MapPatch patch;
    const auto zones = Map("koppen").as<Product::Indices>()->make({patch, *plan, {0, 0, 8, 8}, {}});
    EXPECT_EQ(*zones, Grid<std::uint8_t>(8, 8));
}

} // namespace
} // namespace strata::test
