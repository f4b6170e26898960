// Biomes may have any names, in any language, so their colours say what they are.

#include "drawing/marks.hpp"
#include "products/styles/coarse_map.hpp"
#include "space/blur.hpp"

namespace strata {
namespace {

/// The biomes of level ground, since the painters find cliffs at their own scale.
Grid<std::uint8_t> level_biomes(const Sampling& sampling, const CellValues& height) {
    const auto& [patch, plan, cells, job] = sampling;
    PerField<const CellValues*> fields{&height};
    for (const Field field : {Field::temperature, Field::moisture}) {
        if (plan.classifier.strides[field] != 0) {
            fields[field] = patch.field(plan, field, cells, job).result;
        }
    }
    const CellValues level(height.width(), height.height());
    const CellValues* soil = plan.classifier.soil_stride != 0
                                 ? patch.channel(plan, Channel::soil, cells, job).result
                                 : nullptr;
    Grid<std::uint8_t> biomes(height.width(), height.height());
    plan.classifier.classify(fields, biomes, sampling.job, &level, soil);
    if (plan.marks && plan.marks->has_biomes()) {
        plan.marks->mark(biomes, height, plan.sea_level, cells, job);
    }
    return biomes;
}

Tone rock_of(const Recipe& recipe) {
    const auto cliffs = std::ranges::find_if(recipe.biomes, [](const Biome& biome) {
        return biome.slope.least > 0 && biome.soil == Soil::any;
    });
    return cliffs == recipe.biomes.end() ? Tone{142, 130, 116} : Tone::of(cliffs->color);
}

/// Under its trees a wood has the colour of grass, and under snow lies rock.
Tone bare_tone(Color color, Tone rock) {
    const Nature nature(color);
    return mix(mix(Tone::of(color), {122, 150, 76}, 0.65F * nature.woods), rock, nature.snow);
}

Cover make_cover(const Sampling& sampling, const CoarseMap& coarse) {
    const Plan& plan = sampling.plan;
    const Job& job = sampling.job;
    Cover cover{.grid = {plan.frame, coarse.grid.resolution / 2}, .rock = rock_of(plan.recipe)};
    const Region cells = cover.grid.region();
    MapPatch& patch = sampling.patch.aside(Aside::cover);
    const CellValues& ground = *patch.channel(plan, Channel::banded_height, cells, job);
    const CellValues& moisture = *patch.field(plan, Field::moisture, cells, job);
    // The land's colours go on under the sea, so that no blue is blurred onto the shore.
    CellValues afloat = ground;
    for (float& height : afloat.samples()) {
        height = limited(height, plan.sea_level, 2);
    }
    cover.biomes = level_biomes({patch, plan, cells, job}, afloat);
    const Grid<std::uint8_t> with_sea = level_biomes({patch, plan, cells, job}, ground);
    std::vector<Nature> natures;
    std::vector<Tone> tones;
    for (const LegendEntry& entry : plan.legend) {
        natures.emplace_back(entry.color);
        tones.push_back(bare_tone(entry.color, cover.rock));
    }

    const std::array planes = {&cover.red, &cover.green, &cover.blue, &cover.woods, &cover.snow};
    for (CellValues* plane : planes) {
        plane->resize(cells.width, cells.height);
    }
    const auto more_woods = static_cast<float>(2 * plan.recipe.style.woods);
    std::vector<int> on_land(plan.legend.size());
    std::vector<int> at_sea(plan.legend.size());
    for (int cell = 0; cell < cover.grid.cells(); ++cell) {
        const int biome = cover.biomes.samples()[cell];
        const int seen = with_sea.samples()[cell];
        const float damp = moisture.samples()[cell] - 0.5F;
        const Tone tone = tones[biome] * Tone{1 - 0.3F * damp, 1 - 0.12F * damp, 1 - 0.16F * damp};
        const float woods = natures[biome].woods;
        cover.red.samples()[cell] = tone.red;
        cover.green.samples()[cell] = tone.green;
        cover.blue.samples()[cell] = tone.blue;
        cover.woods.samples()[cell] =
            saturate(more_woods * (0.8F * woods + 1.1F * damp * saturate(4 * woods)));
        cover.snow.samples()[cell] = natures[seen].snow;
        const bool sea = ground.samples()[cell] < plan.sea_level;
        (sea ? at_sea : on_land)[seen] += natures[seen].snow < 0.5F ? 1 : 0;
    }
    for (CellValues* plane : planes) {
        *plane = blurred(*plane, 2, plan.frame.wrap, job);
    }
    cover.usual_land = tones[std::ranges::max_element(on_land) - on_land.begin()];
    const auto sea = std::ranges::max_element(at_sea);
    cover.sea = *sea == 0 ? Tone{36, 100, 160} : Tone::of(plan.legend[sea - at_sea.begin()].color);
    return cover;
}

} // namespace

Nature::Nature(Color color) {
    const Tone tone = Tone::of(color);
    const float greenness = tone.green - std::max(tone.red, tone.blue);
    woods = ease(8, 26, greenness) * (0.2F + 0.8F * ease(152, 108, tone.luma()));
    snow = ease(195, 215, tone.luma()) * ease(-14, -4, tone.blue - tone.red);
    conifers = tone.green < 140 && tone.green - tone.red < 56;
    sand = tone.luma() > 170 && tone.red > tone.green + 8 && tone.red > tone.blue + 45;
}

const Cover& cover_of(const Sampling& sampling) {
    const CoarseMap& coarse = coarse_map_of(sampling);
    return coarse.cover.get([&] { return make_cover(sampling, coarse); });
}

} // namespace strata
