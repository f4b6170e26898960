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

/// The height, the moisture, the land's biome, and the biome that is seen from above.
StyleSampling::Planes survey_cover(const Sampling& world) {
    const Plan& plan = world.plan;
    StyleSampling::Planes planes = {
        *world.patch.channel(plan, Channel::banded_height, world.region, world.job),
        *world.patch.field(plan, Field::moisture, world.region, world.job)};
    // The land's colours go on under the sea, so that no blue is blurred onto the shore.
    CellValues afloat = planes[0];
    for (float& height : afloat.samples()) {
        height = limited(height, plan.sea_level, 2);
    }
    for (const auto& biomes : {level_biomes(world, afloat), level_biomes(world, planes[0])}) {
        std::ranges::copy(biomes.samples(),
                          planes.emplace_back(biomes.width(), biomes.height()).samples().begin());
    }
    return planes;
}

Cover make_cover(const StyleSampling& sampling, const CoarseMap& coarse) {
    const Plan& plan = sampling.plan;
    const Job& job = sampling.job;
    const Frame& frame = coarse.grid.frame;
    Cover cover{.grid = {frame, coarse.grid.resolution / 2}, .rock = rock_of(plan.recipe)};
    const Region cells = cover.grid.region();
    const StyleSampling::Planes survey = sampling.read(Aside::cover, cells, 4, survey_cover);
    const CellValues& ground = survey[0];
    const CellValues& moisture = survey[1];
    cover.biomes.resize(cells.width, cells.height);
    std::vector<Nature> natures;
    std::vector<Tone> tones;
    for (const LegendEntry& entry : plan.legend) {
        natures.emplace_back(entry.color);
        tones.push_back(bare_tone(entry.color, cover.rock));
    }

    const std::array planes = {&cover.red,   &cover.green, &cover.blue,
                               &cover.woods, &cover.snow,  &cover.desert};
    for (CellValues* plane : planes) {
        plane->resize(cells.width, cells.height);
    }
    const auto more_woods = static_cast<float>(2 * plan.recipe.style.woods);
    std::vector<int> on_land(plan.legend.size());
    std::vector<int> at_sea(plan.legend.size());
    for (int cell = 0; cell < cover.grid.cells(); ++cell) {
        const auto biome = static_cast<std::uint8_t>(survey[2].samples()[cell]);
        const auto seen = static_cast<int>(survey[3].samples()[cell]);
        cover.biomes.samples()[cell] = biome;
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
        // A beach is no desert.
        cover.desert.samples()[cell] = natures[biome].desert * ease(0.42F, 0.3F, damp + 0.5F);
        (sea ? at_sea : on_land)[seen] += natures[seen].snow < 0.5F ? 1 : 0;
    }
    for (CellValues* plane : planes) {
        *plane = blurred(*plane, 2, frame.wrap, job);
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
    const bool is_sand = tone.luma() > 170 && tone.red > tone.green + 8 &&
                         tone.red > tone.blue + 45 && tone.blue > 105;
    desert =
        is_sand ? 1
                : 0.45F * ease(-24, -4, tone.red - tone.green) * ease(35, 55, tone.red - tone.blue);
}

const Cover& cover_of(const StyleSampling& sampling) {
    const CoarseParts& parts = coarse_parts_of(sampling);
    return parts.cover.get([&] { return make_cover(sampling, *parts.map); });
}

} // namespace strata
