// The lessons' working, and what their answers claim.

#include <numbers>

#include <gtest/gtest.h>

#include "state/lessons/examples.hpp"
#include "state/lessons/spectrum.hpp"
#include "state/lessons/working.hpp"
#include "state/lessons/worlds.hpp"

namespace strata::lessons {
namespace {

/// A student's calculator, which has nothing but the text on the screen.
class Calculator {
public:
    static double result_of(std::string_view text) {
        Calculator calculator(text);
        const double result = calculator.terms();
        EXPECT_EQ(calculator.rest_, "") << text;
        return result;
    }

private:
    explicit Calculator(std::string_view text) : rest_(text) {}

    bool take(std::string_view sign) {
        const bool found = rest_.starts_with(sign);
        rest_.remove_prefix(found ? sign.size() : 0);
        return found;
    }
    double terms() {
        double sum = factors();
        for (bool plus = false; (plus = take(" + ")) || take(" − ");) {
            sum += plus ? factors() : -factors();
        }
        return sum;
    }
    double factors() {
        double product = atom();
        for (bool times = false; (times = take(" × ")) || take(" / ");) {
            product *= times ? atom() : 1 / atom();
        }
        return product;
    }
    double atom() {
        if (take("(")) {
            const double inner = terms();
            EXPECT_TRUE(take(")"));
            return inner;
        }
        if (take("quintic")) {
            const double a = atom();
            return 6 * std::pow(a, 5) - 15 * std::pow(a, 4) + 10 * std::pow(a, 3);
        }
        return take("−")     ? -atom()
               : take("√")   ? std::sqrt(atom())
               : take("cos") ? std::cos(atom())
               : take("π")   ? std::numbers::pi
                             : digits();
    }
    double digits() {
        std::size_t length = 0;
        const double number = std::stod(std::string(rest_), &length);
        rest_.remove_prefix(length);
        return number;
    }

    std::string_view rest_;
};

void expect_adds_up(std::span<const Sum> sums) {
    for (const Sum& sum : sums) {
        EXPECT_EQ(decimals(Calculator::result_of(sum.expression)), decimals(sum.result))
            << sum.expression;
    }
}

TEST(Working, RoundsAsAtSchool) {
    EXPECT_EQ(decimals(0.0625), "0.063");
    EXPECT_EQ(decimals(-0.35 * 0.35), "−0.123");
    EXPECT_EQ(decimals(-0.0004), "0.000");
    EXPECT_EQ(decimals(7.35, 2), "7.35");
}

TEST(Working, OfACellAddsUpInTheDigitsShown) {
    EXPECT_EQ(fade_working(Interpolation::cosine, 0.1, 0.9, 0.25)[1].expression,
              "0.854 × 0.100 + 0.146 × 0.900");
    for (const Interpolation kind : {Interpolation::linear, Interpolation::cosine}) {
        for (int i = 0; i <= 100; ++i) {
            const auto sums = fade_working(kind, 0.1, 0.9, i / 100.0);
            expect_adds_up(sums);
            EXPECT_NEAR(sums[1].result, 0.1 + 0.8 * fade(kind, i / 100.0F), 0.001);
        }
    }
}

TEST(Working, OfPerlinNoiseAddsUpAndStaysNearTheGenerator) {
    for (const std::string seed : {"ridge", "b", "c"}) {
        const Octaves octaves{seed};
        const Fbm real = octaves.layer();
        for (int i = 0; i <= 404; ++i) {
            const glm::dvec2 p(i % 101 / 100.0, i * 37 % 100 / 100.0);
            const PerlinWorking working(octaves.lattice(2), p);
            expect_adds_up(working.dots);
            expect_adds_up(working.fades);
            expect_adds_up(working.lerps);
            expect_adds_up({&working.value, 1});
            const glm::dvec2 map = octaves.origin() + p * Octaves::coarsest_cell;
            EXPECT_NEAR(working.value.result, fbm_at(real, map.x, map.y), 0.004);
        }
    }
}

TEST(Working, OfTheClassicSumAddsUp) {
    EXPECT_EQ(classic_working({0.7F, 1, 0}).back().expression, "0.350 + 0.250 + 0.000");
    for (int i = 0; i < 100; ++i) {
        expect_adds_up(classic_working({i / 99.0F, i * 7 % 100 / 99.0F, i * 31 % 100 / 99.0F}));
    }
}

TEST(LessonAnswers, OnlyTheSlopeOfLerpJumpsAtAKnot) {
    const textbook::Knots knots = {0.5F, 0.2F, 1.0F};
    constexpr float h = 1.0F / 512;
    for (const auto& [kind, function] : {std::pair{Interpolation::linear, &textbook::linear},
                                         {Interpolation::cosine, &textbook::cosine},
                                         {Interpolation::cubic, &textbook::cubic},
                                         {Interpolation::quintic, &textbook::quintic}}) {
        for (int step = -10; step < 40; ++step) {
            const float x = step / 10.0F + 0.03F;
            const float rise =
                textbook::curve(knots, x + h, function) - textbook::curve(knots, x - h, function);
            EXPECT_NEAR(curve_slope(knots, x, kind), rise / (2 * h), 1e-3) << x;
        }
        EXPECT_NEAR(curve_slope(knots, 1, kind) - curve_slope(knots, 1 - 1e-6F, kind),
                    kind == Interpolation::linear ? 1.1 : 0, 1e-4);
    }
}

TEST(LessonAnswers, CornersOfArrowsLieAtOneHalfAndInwardArrowsReachOne) {
    textbook::Lattice lattice = Octaves{"any"}.lattice(4);
    EXPECT_NEAR(textbook::perlin(lattice, {1, 2}, textbook::quintic), 0.5, 1e-6);
    EXPECT_NEAR(textbook::simplex(lattice, {1.5, triangle_height}), 0.5, 1e-6);
    for (int i = 0; i < 4; ++i) {
        lattice.arrows(i % 2, i / 2) =
            glm::vec2(1 - i % 2 * 2, 1 - (i & 2)) / std::numbers::sqrt2_v<float>;
    }
    EXPECT_NEAR(textbook::perlin(lattice, {0.5, 0.5}, textbook::quintic), 1, 1e-6);
}

TEST(LessonAnswers, PlainsCrowdsTheMiddleMoreThanTheSumDoes) {
    for (const std::string seed : {"Strata", "b", "c", "d"}) {
        Recipe recipe = coast_world(seed, 0.5);
        const auto share = [&] {
            const Grid<float> heights = World(recipe).field(Field::height, overview_of(recipe));
            return middle_share(heights.samples());
        };
        const double by_sum = share() - 0.1;
        recipe.shape.curve = 0.9;
        EXPECT_GT(by_sum, 0.05);
        EXPECT_GT(share() - 0.1 - by_sum, 1.5 * by_sum) << seed;
    }
}

TEST(LessonAnswers, ArrowsHoldFewLongWavesAndLargerCellsShrinkTheSpectrum) {
    const auto rings = [](std::optional<Noise> kind, double cell) {
        return ring_means(spectrum_of(noise_for_spectrum("ridge", kind, cell)));
    };
    EXPECT_GT(std::ranges::min(rings(std::nullopt, 4)), 0.55);
    EXPECT_GT(rings(Noise::value, 4)[1], 0.7);
    for (const Noise kind : {Noise::perlin, Noise::simplex}) {
        const std::vector<float> small = rings(kind, 4);
        const std::vector<float> large = rings(kind, 8);
        EXPECT_LT(small[1], 0.25);
        EXPECT_NEAR(std::ranges::max_element(small) - small.begin(),
                    2 * (std::ranges::max_element(large) - large.begin()), 2);
    }
}

} // namespace
} // namespace strata::lessons
