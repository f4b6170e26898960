// Any input, at any stage of a bake.

#include <gmock/gmock.h>

#include "recipe/file/recipe_text.hpp"
#include "recipe/validate.hpp"
#include "state/document/document.hpp"
#include "state/generator/generator.hpp"
#include "state/view/pen.hpp"
#include "support/random_recipes.hpp"
#include "support/support.hpp"

namespace strata::test {
namespace {

static_assert(!std::is_copy_constructible_v<Plan>, "only the Drafter may change a plan's copy");

/// Small, but with more cells than a draft has.
Recipe small_preset(const std::string& name) {
    Recipe recipe = preset(name);
    recipe.world.size = recipe.world.wrap == Wrap::sphere ? Size{64, 32} : Size{96, 16};
    recipe.erosion.resolution = 200;
    recipe.climate.resolution = 128;
    return recipe;
}

/// A user with a generator.
class AnyInput : public testing::TestWithParam<std::string> {
protected:
    enum class Moment { asked, draft, baking, baked };

    void submit(Gesture gesture = Gesture::none, bool hold = false) {
        generator_.submit({document_.recipe(), specs_, std::nullopt, hold, gesture});
    }

    /// Returns once the generator has painted it, as a draft if need be.
    void show(Gesture gesture = Gesture::none) {
        submit(gesture, true);
        wait_until([&] { return generator_.done(); });
        ASSERT_EQ(generator_.snapshot()->error, "") << format_recipe(document_.recipe());
    }

    void finish() {
        submit();
        wait_until([&] { return generator_.done(); });
    }

    void reseed_and_wait_for(Moment moment) {
        document_.recipe().world.seed = std::to_string(random_());
        document_.end_step();
        if (moment != Moment::asked) {
            show();
        }
        const double before = generator_.progress();
        if (moment != Moment::draft) {
            submit();
        }
        if (moment == Moment::baking) {
            wait_until([&] {
                const double now = generator_.progress();
                return generator_.done() || (now != before && now > 0);
            });
        } else if (moment == Moment::baked) {
            finish();
        }
    }

    void edit(Gesture gesture) {
        const Recipe before = document_.recipe();
        const Parameter& row = parameters()[random_() % parameters().size()];
        row.set(document_.recipe(), random_value(row, random_));
        if (error_of([&] { validate(document_.recipe()); }) != "no error") {
            submit(gesture);
            document_.recipe() = before;
        }
        submit(gesture);
        show(gesture);
    }

    void draw() {
        const Size map = document_.recipe().world.size;
        const auto somewhere = [&] {
            return glm::dvec2(random_() % map.width, random_() % map.height);
        };
        Pen pen;
        pen.brush = static_cast<Brush>(random_() % brush_names.size());
        pen.press(document_.recipe(), somewhere(), 0.5);
        show(Gesture::stroke);
        pen.drag(document_.recipe(), somewhere(), false);
    }

    void change_view() {
        const std::vector<Map> maps = listed_maps();
        Map map;
        do {
            map = maps[random_() % maps.size()];
        } while (map.product->for_engines);
        ImageSpec other{"other", map, {-4, -4, 24, 16, 0.5}};
        switch (random_() % 5) {
        case 0: other.filter = {Field::height, 0b101}; break;
        case 1: other.with_heights = true; break;
        case 2:
            other.region = {0, 0, 16, 16};
            other.projector = Projector::filling({Projection::Kind::orthographic}, 16);
            break;
        case 3:
            other.variant = document_.baseline();
            other.thumbnail = random_() % 2 == 0;
            break;
        default: break;
        }
        specs_ = {specs_.front(), other};
        submit();
    }

    void act(int action) {
        switch (action) {
        case 0: draw(); break;
        case 1: edit(Gesture::none); break;
        case 2: edit(Gesture::drag); break;
        case 3: change_view(); break;
        default: document_.undo(); submit();
        }
        show();
    }

    void expect_the_finished_world() {
        finish();
        const auto snapshot = generator_.snapshot();
        EXPECT_FALSE(snapshot->draft);
        EXPECT_TRUE(snapshot->images.at("map")->picture ==
                    picture_of(*Planner().plan(document_.recipe()), specs_.front().region))
            << format_recipe(document_.recipe());
    }

    std::mt19937 random_{static_cast<unsigned>(checksum(std::as_bytes(std::span(GetParam()))))};
    Document document_{small_preset(GetParam())};
    std::vector<ImageSpec> specs_{{"map", Map("shaded"), {0, 0, 64, 16}}};
    Generator generator_{[] {}, 0};
};

TEST_P(AnyInput, AtAnyStageOfABakeEndsInTheRightWorld) {
    for (const Moment moment : {Moment::asked, Moment::draft, Moment::baking, Moment::baked}) {
        document_.recipe() = document_.baseline();
        specs_.resize(1);
        for (int action = 0; action < 5; ++action) {
            SCOPED_TRACE(testing::Message() << "moment " << int(moment) << ", action " << action);
            reseed_and_wait_for(moment);
            ASSERT_NO_FATAL_FAILURE(act(action));
            document_.end_step();
        }
    }
    expect_the_finished_world();
}

INSTANTIATE_TEST_SUITE_P(Presets, AnyInput, testing::ValuesIn(preset_names()), [](const auto& of) {
    std::string name = of.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

} // namespace
} // namespace strata::test
