#include <fmt/format.h>

#include "state/lessons/worlds.hpp"
#include "ui/lessons/graph.hpp"
#include "ui/lessons/slide.hpp"
#include "world/shares.hpp"

namespace strata::lessons {
namespace {

std::string as_percent(double share) {
    return decimals(100 * share, 0) + "%";
}

const Grid<float>& overview_field(Slide& slide, const std::string& name, double key,
                                  const Recipe& recipe, Field field) {
    return slide.kept(name, key, [&] { return World(recipe).field(field, overview_of(recipe)); });
}

/// Bars of 0.02 each, as shares of the map.
Graph::Function bars_of(const Grid<float>& values) {
    constexpr int bins = 50;
    return [counts = histogram(values.samples(), bins), total = values.samples().size()](double x) {
        return counts[std::clamp(static_cast<int>(x * bins), 0, bins - 1)] /
               static_cast<double>(total);
    };
}

double tallest(const Graph::Function& bars) {
    double most = 0;
    for (int i = 0; i < 100; ++i) {
        most = std::max(most, bars(i / 100.0));
    }
    return most;
}

void sea_threshold(Slide& slide, ImRect area) {
    const std::vector<ImRect> boxes = slide.squares(area, 3);
    const Grid<float>& heights =
        overview_field(slide, "heights", 0, chart_world(slide.seed()), Field::height);
    const Graph::Function bars = bars_of(heights);
    const Graph graph(slide, {boxes[1].Min + slide.u(0.3F, 0), boxes[1].Max - slide.u(0.3F, 1.1F)},
                      {0, 0}, {1, 1.1 * tallest(bars)});
    slide.drag(graph.box(), [&](ImVec2 pointer) { return graph.under(pointer).x; });
    const Recipe recipe = coast_world(slide.seed(), slide.slider());
    graph.x_marks({0, 0.5, 1});
    graph.shade(bars, zero, 0, slide.slider(), packed(recipe.biomes[0].color));
    graph.shade(bars, zero, slide.slider(), 1, packed(recipe.biomes[1].color));
    const ImVec2 foot = graph.at(slide.slider(), 0);
    slide.line(foot, {foot.x, graph.box().Min.y}, colors().text, 0.7F);
    slide.handle({foot.x, graph.box().GetCenter().y});
    slide.map(boxes[0], "heights", chart_world(slide.seed()), "height");
    slide.map(boxes[2], "coast", recipe);
    slide.caption(boxes[0], slide.label("heights"));
    slide.caption(boxes[1], slide.label("histogram"));
    slide.caption(
        boxes[2],
        slide.label("share_of_sea", {as_percent(share_below(heights.samples(),
                                                            static_cast<float>(slide.slider())))}));
}

/// Temperature across and height up.
Graph draw_chart(Slide& slide, ImRect box, const Recipe& recipe) {
    const Graph graph(slide, {box.Min + slide.u(1.9F, 0), box.Max - slide.u(0.2F, 1.1F)}, {0, 0},
                      {1, 1});
    const std::vector<Band>& rows = recipe.banding.height.bands;
    const std::vector<Band>& columns = recipe.banding.temperature.bands;
    graph.x_marks({0, columns[1].start, columns[2].start, 1});
    graph.y_marks({0, rows[1].start, rows[2].start, 1});
    const auto each_tile = [&](auto draw) {
        for (int i = 0; i < 9; ++i) {
            const glm::dvec2 low(columns[i % 3].start, rows[i / 3].start);
            const glm::dvec2 high(i % 3 < 2 ? columns[i % 3 + 1].start : 1,
                                  i < 6 ? rows[i / 3 + 1].start : 1);
            const glm::vec2 middle = (low + high) / 2.0;
            const char* name =
                textbook::biome(middle.y, middle.x, static_cast<float>(columns[1].start));
            draw(ImRect(graph.at(low.x, high.y), graph.at(high.x, low.y)),
                 *std::ranges::find(recipe.biomes, name, &Biome::name));
        }
    };
    each_tile([&](ImRect tile, const Biome& biome) { slide.fill(tile, packed(biome.color)); });
    each_tile([&](ImRect tile, const Biome& biome) {
        slide.outline(tile, dark_ink, 0.3F);
        const TextStyle type{.color = ui::ink_on(biome.color),
                             .anchor = {0.5F, 0.5F},
                             .size = 0.9F,
                             .bold = true,
                             .fit = tile.GetWidth() - slide.u(0.2F)};
        slide.write(tile.GetCenter(), slide.name(biome.name), type);
    });
    slide.caption(graph.box(), slide.label("chart_axes"));
    return graph;
}

void pixel_on_chart(Slide& slide, ImRect area) {
    const Recipe recipe = chart_world(slide.seed());
    const bool roomy = area.GetWidth() > slide.u(40);
    const ImRect fields = cut_left(area, roomy ? 0.19F * area.GetWidth() : 0);
    const std::vector<ImRect> boxes = slide.squares(area, 2);
    std::vector<ImRect> maps = roomy ? slide.squares(fields, 2) : std::vector<ImRect>();
    maps.push_back(boxes[1]);
    for (const ImRect box : maps) {
        slide.drag(box, [&](ImVec2 pointer) {
            const ImVec2 share = (pointer - box.Min) / box.GetSize();
            return SliderValue(share.x, share.y);
        });
    }
    const World& world = slide.kept("world", 0, [&] { return World(recipe); });
    const glm::dvec2 place = slide.point() * (recipe.world.size.width - 1.0);
    const Region pixel{std::llround(place.x), std::llround(place.y)};
    const float height = world.field(Field::height, pixel)(0, 0);
    const float heat = world.field(Field::temperature, pixel)(0, 0);
    if (roomy) {
        slide.map(maps[0], "heights", recipe, "height");
        slide.caption(maps[0], slide.label("height_is", {decimals(height, 2)}));
        slide.map(maps[1], "heat", recipe, "temperature");
        slide.caption(maps[1], slide.label("temperature_is", {decimals(heat, 2)}));
    }
    const Graph chart = draw_chart(slide, boxes[0], recipe);
    slide.dashes(chart.at(0, height), chart.at(heat, height), dark_ink);
    slide.dashes(chart.at(heat, 0), chart.at(heat, height), dark_ink);
    slide.dot(chart.at(heat, height), amber, 0.3F, dark_ink);
    slide.map(boxes[1], "biomes", recipe);
    slide.caption(boxes[1], slide.name(world.legend()[world.biomes(pixel)(0, 0)].name),
                  colors().accent);
    for (const ImRect box : maps) {
        slide.handle(within(box, slide.point().x, slide.point().y));
    }
}

void ice_age(Slide& slide, ImRect area) {
    const std::vector<ImRect> boxes = slide.squares(area, 2);
    Recipe recipe = chart_world(slide.seed());
    recipe.banding.temperature.bands[1].start = slide.slider();
    const Graph chart = draw_chart(slide, boxes[0], recipe);
    slide.line(chart.at(slide.slider(), 0), chart.at(slide.slider(), 1), dark_ink, 0.9F);
    slide.handle(chart.at(slide.slider(), 0.1));
    slide.map(boxes[1], "biomes", recipe);
    slide.caption(boxes[1], slide.label("biomes"));
    slide.drag(chart.box(), [&](ImVec2 pointer) { return chart.under(pointer).x; });
}

Recipe flattened(const Slide& slide, double amount) {
    Recipe recipe = coast_world(slide.seed(), 0.5);
    recipe.shape.curve = amount;
    return recipe;
}

void draw_middle_shares(const Slide& slide, ImRect area, double of_sum, double after_plains) {
    cut_top(area, (area.GetHeight() - slide.u(12.3F)) / 2);
    const auto heading = [&](const std::string& words, ImU32 color) {
        slide.write(cut_top(area, slide.u(1.5F)).Min, words,
                    {.color = color, .size = 1.1F, .bold = true, .fit = area.GetWidth()});
    };
    const auto bar = [&](std::string_view key, double share, ImU32 color) {
        cut_top(area, slide.u(0.7F));
        heading(slide.label(key, {as_percent(share)}), color);
        const ImRect track = cut_top(area, slide.u(1.4F));
        slide.fill(track, colors().panel, 0.2F);
        slide.fill({track.Min, within(track, share, 1)}, color, 0.2F);
    };
    heading(slide.label("middle_share"), colors().faint);
    bar("if_even", 0.1, colors().text);
    bar("of_sum", of_sum, colors().series[0]);
    bar("after_plains", after_plains, colors().series[1]);
}

void crowded_middle(Slide& slide, ImRect area) {
    const Grid<float>& noise =
        overview_field(slide, "noise", 0, flattened(slide, 0), Field::height);
    const Grid<float>& land = overview_field(slide, "land", slide.slider(),
                                             flattened(slide, slide.slider()), Field::height);
    draw_middle_shares(slide, cut_right(area, 0.46F * area.GetWidth()),
                       middle_share(noise.samples()), middle_share(land.samples()));
    cut_right(area, slide.u(0.6F));
    const Graph::Function bars = bars_of(land);
    cut_top(area, slide.u(1.3F));
    const Graph graph(slide, {area.Min + slide.u(0.4F, 0), area.Max - slide.u(0.4F, 1.1F)}, {0, 0},
                      {1, std::max(1.05 * tallest(bars), 0.2)});
    slide.fill({ImVec2(graph.at(0.45, 0).x, graph.box().Min.y), graph.at(0.55, 0)},
               colors().control);
    graph.x_marks({0, 0.45, 0.55, 1});
    graph.shade(bars, zero, 0, 1, colors().series[1]);
    const Graph::Function before = bars_of(noise);
    for (int bin = 0; bin < 49; ++bin) {
        const double x = (bin + 0.5) / 50;
        slide.line(graph.at(x, before(x)), graph.at(x + 0.02, before(x + 0.02)),
                   colors().series[0]);
    }
    slide.dashes(graph.at(0, 0.02), graph.at(1, 0.02), colors().text, 0.4F);
    slide.caption(graph.box(), slide.label("histogram"));
}

void equal_shares(Slide& slide, ImRect area) {
    const std::vector<ImRect> boxes = slide.squares(area, 3);
    for (int i = 0; i < 3; ++i) {
        const std::string seed = i == 0 ? slide.seed() : fmt::format("{} {}", slide.seed(), i + 1);
        const Recipe recipe = coast_world(seed, slide.slider() / 100, Thresholds::share);
        if (const PaneImage* image = slide.map(boxes[i], fmt::format("seed {}", i), recipe)) {
            slide.caption(boxes[i], slide.label("sea_level", {decimals(image->plan->sea_level)}));
        }
    }
}

} // namespace

std::vector<Figure> biomes_figures() {
    return {{"threshold", sea_threshold},
            {"chart", pixel_on_chart},
            {"ice-age", ice_age},
            {"crowding", crowded_middle},
            {"shares", equal_shares}};
}

} // namespace strata::lessons
