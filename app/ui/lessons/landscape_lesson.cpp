#include <fmt/format.h>

#include "state/lessons/worlds.hpp"
#include "ui/lessons/slide.hpp"

namespace strata::lessons {
namespace {

/// With the key that does it in a recipe.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> step_names = {
    {{"Sea", "bands.height"},
     {"Warp", "height.warp"},
     {"Island", "height.island"},
     {"Ridges", "height.ridges"},
     {"Plains", "height.curve"},
     {"Erosion", "erosion.strength"},
     {"Rivers", "rivers.density"},
     {"Biomes", "[[biome]]"}}};

void list_steps(const Slide& slide, ImRect area, int current) {
    area = slide.lines(area, step_names.size() + 1);
    for (int i = 0; i < std::ssize(step_names); ++i) {
        const ImRect row = cut_top(area, slide.u(1.45F));
        const ImU32 ink = i == current  ? colors().accent
                          : i < current ? colors().text
                                        : colors().faint;
        slide.dot(within(row, 0, 0.5) + slide.u(0.4F, 0),
                  i <= current ? colors().accent : colors().line, i == current ? 0.32F : 0.19F);
        slide.write(within(row, 0, 0.5) + slide.u(1.3F, 0), step_names[i].first,
                    {.color = ink, .anchor = {0, 0.5F}, .bold = i == current});
        if (i == current) {
            slide.write(cut_top(area, slide.u(1.2F)).Min + slide.u(1.3F, -0.1F),
                        step_names[i].second, {.color = colors().faint, .size = 0.9F});
        }
    }
}

template <IslandStep step>
void before_and_after(Slide& slide, ImRect area) {
    constexpr int index = static_cast<int>(step);
    constexpr auto earlier = static_cast<IslandStep>(std::max(index - 1, 0));
    if (area.GetWidth() > slide.u(40)) {
        list_steps(slide, cut_left(area, slide.u(8.5F)), index);
    }
    const std::vector<ImRect> boxes = slide.squares(area, 2);
    // The one that follows the drag is ordered first.
    slide.map(boxes[1], "after", landscape(slide.seed(), step, slide.slider()));
    slide.map(boxes[0], "before", landscape(slide.seed(), earlier, usual_amount(earlier)),
              index == 0 ? "height" : "shaded");
    slide.caption(boxes[0], index == 0 ? "Plain fBm" : "Before");
    slide.caption(boxes[1], "After", colors().accent);
}

} // namespace

// clang-format off
Lesson landscape_lesson() {
    using enum IslandStep;
    return {"lesson-landscape", "Strata", {
        {"Start with plain fBm",
         "Eight layers of Perlin noise, a sea level and a low sun.",
         "Can the sea alone make one island?",
         "Only by luck. Raise it, and scraps of land are left everywhere: fBm has no middle.",
         {"Sea level", 0.2, 0.8, 0.01, usual_amount(sea), 0.62}, {"fbm"}, before_and_after<sea>},
        {"Warp it",
         "Two more noises push each point aside before it reads its height.",
         "Does a warp make any new heights?",
         "None. It only moves them about, which bends round blobs into capes and bays.",
         {"Warp", 0, 200, 1, usual_amount(warp), 180, " px"}, {"warped"}, before_and_after<warp>},
        {"Sink the edges",
         "Blend towards a dome that is high in the middle and 0 at the map's edges.",
         "Why not go all the way to 1?",
         "The dome takes over, and every seed gives much the same round island.",
         {"Island", 0, 1, 0.01, usual_amount(island), 1}, {"island"}, before_and_after<island>},
        {"Fold the mountains",
         "Noise that is folded at its middle has sharp crests. High ground is blended towards it.",
         "Why does the coast stay as it was?",
         "A mask fades the ridges in with the height, and it is 0 at the sea.",
         {"Ridges", 0, 1, 0.01, usual_amount(ridges), 1}, {"ridges"}, before_and_after<ridges>},
        {"Level the lowland",
         "A curve takes much of the rise out of low ground, and far less out of the peaks.",
         "Where does the ground get steeper?",
         "Near the top, which must make up for the height that the plains no longer gain.",
         {"Plains", 0, 1, 0.01, usual_amount(plains), 0.95}, {"plains"}, before_and_after<plains>},
        {"Let it rain",
         "Water runs downhill and gathers. The more of it passes, the deeper it cuts.",
         "Why can no noise do this?",
         "Noise makes each point by itself. A valley depends on all the land that drains into it.",
         {"Erosion", 0, 1, 0.05, usual_amount(erosion), 1}, {"eroded"}, before_and_after<erosion>},
        {"Show the rivers",
         "Wherever enough water has gathered, there is a river.",
         "At a higher density, where do the new rivers appear?",
         "Upstream of the old ones, and in small valleys: less water now counts as a river.",
         {"Density", 0, 1, 0.05, usual_amount(rivers), 0.85}, {"drained"}, before_and_after<rivers>},
        {"Plant it",
         "Bands of height, and of a second noise for moisture, pick each pixel's biome.",
         "How much must be stored to make this island again?",
         "The seed and a few dozen settings. That is a recipe, and the rest is arithmetic.",
         {"Snow above", 0.5, 0.9, 0.01, usual_amount(biomes), usual_amount(biomes)}, {"band"}, before_and_after<biomes>},
    }};
}
// clang-format on

} // namespace strata::lessons
