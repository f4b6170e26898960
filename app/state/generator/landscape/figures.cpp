#include "state/generator/landscape/figures.hpp"

#include "base/curves.hpp"
#include "noise/seed.hpp"
#include "state/generator/landscape/ground_mesh.hpp"

namespace strata {
namespace {

/// Objects shrink away where their area ends, unless the map ends there too.
GroundBox reach_of_objects(GroundBox area, const GroundBox& bounds, double fade) {
    area.least -= fade * glm::dvec2(glm::lessThan(area.least, bounds.least + fade));
    area.most += fade * glm::dvec2(glm::greaterThan(area.most, bounds.most - fade));
    return area;
}

void add_objects(const Landscape& landscape, const Viewpoint& view, float focal, Figures& figures) {
    const StandingObjects& objects = *landscape.lighting.objects;
    const double fade = (objects.area.most.x - objects.area.least.x) / 8;
    const GroundBox& bounds = view.bounded ? landscape.measures.map : landscape.measures.open;
    const GroundBox reach = reach_of_objects(objects.area, bounds, fade);
    const Frustum frustum(view);
    for (const StandingObject& object : objects.all) {
        const double ground = object.ground * landscape.lighting.stretch;
        glm::vec3 way(glm::dvec3(object.place.x, ground, object.place.y) - view.eye);
        const float pixels = object.height * focal / glm::length(way);
        if (pixels < 1.5F || !frustum.sees(way, glm::vec3(1.5F * object.height)) ||
            bounds.inset(object.place) < 0) {
            continue;
        }
        const int model = pixels > 120 ? 0 : pixels > 26 ? 1 : 2;
        if (model < 2) {
            way.y = static_cast<float>(landscape.height_at(object.place) - view.eye.y);
        }
        const GroundWindow& window = landscape.window_at(object.place);
        const glm::ivec2 at = window.samples->nearest(object.place);
        const float clear = static_cast<float>(ground) - window.light->shadow(at.x, at.y);
        const auto grown = static_cast<float>(smoothstep(reach.inset(object.place) / fade));
        // No two are quite the same shade.
        const auto own = static_cast<Stream>(std::llround((object.place.x + object.place.y) * 64));
        const float autumn = object.figure == ObjectFigure::rock ? 0 : draw_fraction(own, 1) - 0.4F;
        const glm::vec3 color = glm::vec3(object.color.red, object.color.green, object.color.blue) *
                                glm::vec3(1 + 0.45F * autumn, 1 + 0.12F * autumn, 1) *
                                ((0.9F + 0.2F * draw_fraction(own, 2)) / 255);
        figures.at(static_cast<int>(object.figure) * models_a_figure + model)
            .push_back(
                {way,
                 object.height * grown,
                 color,
                 object.turn,
                 {smoothstep(1 + clear / object.height), window.light->openness(at.x, at.y)}});
    }
}

/// They belong to no recipe: they are what the ground's plants look like from near by.
void add_tufts(const Landscape& landscape, const Viewpoint& view, float focal,
               std::vector<PlacedFigure>& tufts) {
    // In cells. Beyond `dense`, there are fewer and fewer.
    const double cell = 0.24 * landscape.measures.metre;
    const int reach = std::min(static_cast<int>(focal / 5), 200);
    const float dense = 0.22F * static_cast<float>(reach);
    const auto above = static_cast<float>((view.eye.y - landscape.height_at(view.place())) / cell);
    const glm::dvec2 under = glm::floor(view.place() / cell);
    const Frustum frustum(view);
    for (int j = -reach; above < static_cast<float>(reach) && j <= reach; ++j) {
        const Stream row = draw(7, std::llround(under.y) + j);
        for (int i = -reach; i <= reach; ++i) {
            const Stream own = draw(row, std::llround(under.x) + i);
            const float away = glm::length(glm::vec3(i, j, above));
            const float lot = draw_fraction(own, 0) * away * away / (dense * dense);
            if (lot > 1 || away > static_cast<float>(reach)) {
                continue;
            }
            const glm::dvec2 place =
                (under + glm::dvec2(i + draw_fraction(own, 1), j + draw_fraction(own, 2))) * cell;
            const glm::vec3 way(glm::dvec3(place.x, landscape.height_at(place), place.y) -
                                view.eye);
            const GroundWindow& window = landscape.window_at(place);
            const glm::ivec2 at = window.samples->nearest(place);
            const glm::vec4 paint = glm::vec4(window.samples->paint(at.x, at.y)) / 255.0F;
            const glm::vec4 bare = glm::vec4(window.samples->grain(at.x, at.y)) / 255.0F;
            const float lush = 1.3F * (1 - bare.r - bare.g - bare.b - 3 * bare.a) - 0.3F;
            if (lush < draw_fraction(own, 3) || paint.a > 0.4F ||
                !frustum.sees(way, glm::vec3(static_cast<float>(3 * cell)))) {
                continue;
            }
            const glm::vec4 light = glm::vec4(window.light->texels(at.x, at.y)) / 255.0F;
            const glm::vec2 lean = 2.0F * glm::vec2(light) - 1.0F;
            const glm::vec3 normal(lean.x, std::sqrt(std::max(1 - glm::dot(lean, lean), 0.0F)),
                                   lean.y);
            const glm::vec3 sun = landscape.lighting.sun;
            const float tall = draw_fraction(own, 4);
            const float grown =
                smoothstep(4 * (1 - std::max(lot, away / static_cast<float>(reach))));
            tufts.push_back({way,
                             static_cast<float>(cell) * (0.8F + 1.3F * tall * tall) * grown,
                             glm::vec3(paint) * (0.92F + 0.16F * draw_fraction(own, 5)),
                             6.28F * draw_fraction(own, 6),
                             {light.b * std::max(glm::dot(normal, sun), 0.0F) / sun.y, light.a}});
        }
    }
}

} // namespace

Figures figures_in_sight(const Landscape& landscape, const Viewpoint& view, float focal) {
    Figures figures;
    if (landscape.lighting.objects) {
        add_objects(landscape, view, focal, figures);
    }
    if (landscape.natural && !view.bounded) {
        add_tufts(landscape, view, focal, figures[tuft_model]);
    }
    for (const Plank& plank : landscape.planks) {
        // Its ends stay just over the road.
        const double top = plank.level * landscape.lighting.stretch + 0.01 * plank.width;
        figures[plank_model].push_back(
            {glm::dvec3(plank.place.x, top, plank.place.y) - view.eye,
             static_cast<float>(plank.width),
             {0.6F, 0.49F, 0.36F},
             static_cast<float>(plank.turn),
             {1, 0.85F},
             static_cast<float>(plank.slope) * landscape.lighting.stretch});
    }
    // What is hidden need not be shaded, if what hides it comes first.
    for (int model = 0; model <= tuft_model; model += models_a_figure) {
        std::ranges::sort(figures.at(model), {}, [](const PlacedFigure& figure) {
            return glm::dot(figure.way, figure.way);
        });
    }
    return figures;
}

} // namespace strata
