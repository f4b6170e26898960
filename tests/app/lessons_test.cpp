// The lessons' working, and what their answers claim.

#include <numbers>

#include <gtest/gtest.h>

#include "state/lessons/course.hpp"
#include "state/lessons/examples.hpp"
#include "state/lessons/exercises.hpp"
#include "state/lessons/spectrum.hpp"
#include "state/lessons/working.hpp"
#include "state/lessons/worlds.hpp"
#include "world/shares.hpp"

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
    EXPECT_EQ(decimals(fade_slope(Interpolation::cubic, 0.05F), 2), "0.29");
    EXPECT_EQ(brief(-1.30), "−1.3");
    EXPECT_EQ(brief(16), "16");
}

TEST(Working, OfTheCurveFindsTheCellAndAddsUpInTheDigitsShown) {
    const textbook::Knots knots = {0.5F, 0.1F, 0.9F, 0.33F, 0.07F};
    const CurveWorking example(knots, 1.25);
    EXPECT_EQ(example.i.expression, "⌊1.25⌋");
    EXPECT_EQ(example.alpha.expression, "1.25 − 1");
    EXPECT_EQ(example.straight.expression, "0.75 × 0.10 + 0.25 × 0.90");
    EXPECT_EQ(example.eased.expression, "0.854 × 0.10 + 0.146 × 0.90");
    for (int i = 0; i < 400; ++i) {
        const CurveWorking sums(knots, i * 0.01);
        EXPECT_EQ(sums.i.result, i / 100);
        expect_adds_up(std::array{sums.alpha, sums.straight, sums.t, sums.eased});
        EXPECT_NEAR(sums.straight.result, textbook::curve(knots, i * 0.01F, textbook::linear),
                    0.0006);
        EXPECT_NEAR(sums.eased.result, textbook::curve(knots, i * 0.01F, textbook::cosine), 0.001);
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

TEST(LessonAnswers, GlideToCasesWithSomethingToWorkOut) {
    for (const auto& [view, step] :
         {std::pair{"lesson-1d", 1}, {"lesson-1d", 2}, {"lesson-2d", 1}, {"lesson-2d", 2}}) {
        const Slider& slider = lesson_of(view)->steps[step].slider;
        EXPECT_NE(std::fmod(slider.at_answer.x, 0.5), 0);
        EXPECT_EQ(std::fmod(slider.at_answer.y, 0.5) != 0, slider.is_point);
    }
    const Lesson& curve = *lesson_of("lesson-1d");
    EXPECT_EQ(curve.steps[1].slider.at_answer.x, 2.8);
    EXPECT_EQ(CurveWorking({0, 1}, curve.steps[2].slider.at_answer.x).t.result, 0.095);
    const Lesson& surface = *lesson_of("lesson-2d");
    const PerlinWorking dots(Octaves{std::string(surface.seed)}.lattice(2),
                             surface.steps[1].slider.at_answer);
    EXPECT_LT(std::ranges::min(dots.dots, {}, &Sum::result).result, -0.1);
}

TEST(LessonAnswers, AtACornerTheGradientOfTheNoiseIsItsArrow) {
    const textbook::Lattice lattice = Octaves{"any"}.lattice(4);
    const auto slope = [&](glm::vec2 way) {
        const glm::vec2 corner(1, 2);
        return std::numbers::sqrt2 *
               (textbook::perlin(lattice, corner + 0.01F * way, textbook::quintic) -
                textbook::perlin(lattice, corner - 0.01F * way, textbook::quintic)) /
               0.02;
    };
    EXPECT_NEAR(slope({1, 0}), lattice.gradient(1, 2).x, 0.002);
    EXPECT_NEAR(slope({0, 1}), lattice.gradient(1, 2).y, 0.002);
}

/// Each exercise's answer from its own numbers, by the generator wherever that has the maths.
std::vector<double> true_answers(std::string_view view) {
    const std::vector<Exercise> exercises = exercises_of(view);
    const std::vector<double>& a = exercises[0].given;
    const std::vector<double>& b = exercises[1].given;
    const std::vector<double>& c = exercises[2].given;
    if (view == "lesson-1d") {
        return {std::lerp(a[0], a[1], a[2] - 2),
                std::lerp(b[0], b[1], fade(Interpolation::cosine, b[2] - 2)),
                std::fmod(c[0] + 100, 1)};
    }
    if (view == "lesson-2d") {
        textbook::Lattice lattice = Octaves{"any"}.lattice(2);
        lattice.gradients(1, 0) = {a[0], a[1]};
        return {textbook::plane(lattice, 1, 0, {a[2], a[3]}),
                std::lerp(std::lerp(b[0], b[2], b[5]), std::lerp(b[1], b[3], b[5]), b[4]),
                0.5 + c[0] * std::sqrt(0.5)};
    }
    if (view == "lesson-fbm") {
        const auto geometric = layer_weights({.persistence = a[0]}, static_cast<int>(a[1]));
        const NoiseSettings cells{.growth = Growth::geometric, .lacunarity = b[1]};
        const auto harmonic = layer_weights({.weights = Weights::harmonic, .normalize = false}, 3);
        return {geometric.front() / geometric.back(),
                b[0] * layer_cell(cells, 1) / layer_cell(cells, static_cast<int>(b[2])),
                c[0] * harmonic[2] + c[1] * harmonic[1] + c[2] * harmonic[0]};
    }
    if (view == "lesson-biomes") {
        const std::vector<float> heights(a.begin(), a.end() - 1);
        double throws = 0;
        for (int i = 0; i < 36; ++i) {
            const int sum = i / 6 + i % 6 + 2;
            throws += sum >= c[0] && sum <= c[1] ? 1 : 0;
        }
        return {share_below(heights, a.back()), thresholds_for(heights, {b[0] / 100})[0],
                throws / 36};
    }
    if (view == "lesson-noises") {
        textbook::Lattice lattice = Octaves{"any"}.lattice(2);
        std::ranges::copy(a, lattice.numbers.samples().begin());
        return {textbook::value(lattice, {0.5, 0.5}, textbook::quintic),
                b[0] / std::sqrt(b[1] * b[1] + b[2] * b[2]), c[1] * c[0] / c[2]};
    }
    const Fbm warped{.blend = {}, .warp = static_cast<float>(a[0])};
    return {a[1] + warped.pixels_moved(a[2]), 2 * std::min(b[0], 1 - b[0]),
            textbook::plains(c[1], c[0], 1)};
}

TEST(Exercises, HaveTheAnswersOfTheRealMaths) {
    for (const Lesson& lesson : course()) {
        const std::vector<Exercise> exercises = exercises_of(lesson.view);
        const std::vector<double> answers = true_answers(lesson.view);
        for (std::size_t i = 0; i < exercises.size(); ++i) {
            const Exercise& exercise = exercises[i];
            SCOPED_TRACE(std::string(lesson.view) + " " + std::to_string(i + 1));
            EXPECT_NEAR(exercise.answer, answers.at(i), 1e-4);
            if (!exercise.working.empty()) {
                EXPECT_NEAR(Calculator::result_of(exercise.working), answers[i], 1e-4);
            }
            EXPECT_EQ(judge(exercise, decimals(answers[i], 2)), Verdict::right);
            EXPECT_EQ(judge(exercise, decimals(exercise.mistake, 2)), Verdict::mistake);
        }
    }
}

TEST(Exercises, TakeANumberAsPeopleTypeIt) {
    const Exercise eighths{{}, "", 0.375, 0.625};
    for (const char* typed : {"0.375", "0,375", " .38 ", "0.37", "3/8", "3 / 8", "6/16", "37.5%",
                              "37,5 %", "0, 375", "+0.375", "f(x) = 0.375", "0.375\u00a0"}) {
        EXPECT_EQ(judge(eighths, typed), Verdict::right) << typed;
    }
    for (const char* typed : {"-0.85", "−0,85", "– 0.85", "-17/20"}) {
        EXPECT_EQ(judge({{}, "", -0.85, 0}, typed), Verdict::right) << typed;
    }
    EXPECT_EQ(judge({{}, "", 16, 0}, "16 px"), Verdict::right);
    EXPECT_EQ(judge(eighths, "5/8"), Verdict::mistake);
    EXPECT_EQ(judge(eighths, "0.39"), Verdict::close);
    for (const char* typed : {"0.4", "-0.375", "375", "0"}) {
        EXPECT_EQ(judge(eighths, typed), Verdict::wrong) << typed;
    }
    for (const char* typed :
         {"", " ", "half", "3/0", "3/8/1", "1 1/2", "nan", "inf", "0.3.75", "=", "\xff"}) {
        EXPECT_EQ(judge(eighths, typed), Verdict::unreadable) << typed;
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
        lattice.gradients(i % 2, i / 2) =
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
