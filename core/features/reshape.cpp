#include "features/reshape.hpp"

#include "base/curves.hpp"

namespace strata::works {
namespace {

/// Even at its edge, water is deep enough to show in 16 bits.
constexpr double least_water = 2e-5;

float as_height(double height) {
    return static_cast<float>(std::clamp(height, 0.0, 1.0));
}

/// Of a spot that is no river. A lake stays over it while it is lower.
void move_ground(Spot& spot, double towards, double amount) {
    const bool was_lake = spot.is_lake();
    spot.ground = as_height(amount >= 1 ? towards : spot.ground + amount * (towards - spot.ground));
    spot.surface = was_lake ? std::max(spot.surface, spot.ground) : spot.ground;
}

/// With its bed.
void move_stream(Spot& spot, double towards, double amount) {
    const double rise = amount * (towards - spot.surface);
    spot.ground = as_height(spot.ground + rise);
    spot.surface = as_height(spot.surface + rise);
}

double clear_of_streams(const Spot& spot, const Space& space) {
    return smoothstep(spot.bank * space.pixel / stream_guard(space));
}

/// The height of the ground beside water, which holds it in.
double rim_of(const Work& work, const Pull& pull) {
    const Section& section = work.section;
    return pull.level +
           section.lip / work.space.range * smoothstep(2 * pull.edge.distance / section.verge);
}

void build_pad(Spot& spot, const Work& work, const Pull& pull) {
    if (pull.edge.distance <= 0) {
        spot = {.ground = as_height(pull.level),
                .surface = as_height(pull.level),
                .built = 1,
                .is_sunken = spot.is_sunken};
    } else if (spot.river == 0) {
        const double amount = pull.cut * std::max(clear_of_streams(spot, work.space), pull.firm);
        move_ground(spot, pull.level, amount);
        spot.built = static_cast<float>(std::max(spot.built * (1 - amount), pull.firm));
    }
}

void build_road(Spot& spot, const Work& work, const Pull& pull) {
    const bool cuts = spot.ground > pull.level;
    // Streams stay as they are, except where a cutting would leave them high on a wall.
    const double ledge = pull.level + 3 / work.space.range;
    const double free = 1 - spot.built;
    if (spot.river > 0) {
        move_stream(spot, std::min<double>(ledge, spot.surface), pull.cut * free);
    } else if (!(cuts && spot.is_flooded(work.space))) {
        const double rise = (pull.level - spot.ground) * (cuts ? pull.cut : pull.fill);
        const double by_stream = std::min(ledge - spot.ground, 0.0) * pull.cut;
        const double clear = std::max(clear_of_streams(spot, work.space), pull.firm);
        const bool is_whole = pull.firm >= 1 && spot.built == 0;
        move_ground(spot,
                    is_whole ? pull.level
                             : spot.ground + free * (by_stream + clear * (rise - by_stream)),
                    1);
        spot.built = std::max(spot.built, static_cast<float>(pull.firm));
    }
}

void dig_river(Spot& spot, const Work& work, const Pull& pull) {
    const Space& space = work.space;
    const Edge& edge = pull.edge;
    const bool is_inside = edge.distance < 0;
    const double out = is_inside ? 1 + edge.distance / edge.radius : 1;
    const double depth = std::max(work.section.depth / space.range * (1 - out * out) *
                                      (2 * edge.radius / work.feature->width),
                                  least_water);
    if (spot.is_flooded(space)) {
        // The channel goes on, so that no bar closes the mouth.
        if (is_inside) {
            move_ground(spot, std::min<double>(spot.ground, pull.level - depth), 1);
        }
        return;
    }
    const double allowed = spot.ground > pull.level ? 1 : clear_of_streams(spot, space);
    if (is_inside) {
        const float bed = as_height(pull.level - depth);
        spot.ground = spot.river > 0 ? std::min(spot.ground, bed) : bed;
        spot.surface = as_height(pull.level);
        spot.river = std::max(spot.river, river_size(space, edge.radius));
    } else if (spot.river > 0) {
        move_stream(spot, std::min<double>(pull.level, spot.surface), pull.cut);
    } else {
        move_ground(spot, rim_of(work, pull), pull.cut * std::max(allowed, pull.firm));
    }
    if (edge.distance < work.section.margin) {
        spot.bank = std::min(spot.bank, static_cast<float>(edge.distance / space.pixel));
    }
    spot.built *= static_cast<float>(1 - pull.cut);
}

void dig_lake(Spot& spot, const Work& work, const Pull& pull) {
    const Section& section = work.section;
    if (pull.edge.distance < 0) {
        const double shore = std::max(1 + pull.edge.distance / section.margin, 0.0);
        const double depth = section.depth / work.space.range * (1 - shore * shore);
        const double bed = pull.level - std::max(depth, least_water);
        // Ground that lay deeper stays, except under the dam.
        move_ground(spot, bed, spot.ground > bed ? 1 : pull.cut);
        spot = {
            .ground = spot.ground, .surface = as_height(pull.level), .is_sunken = spot.is_sunken};
    } else if (spot.river > 0) {
        move_stream(spot, pull.level, pull.cut);
    } else {
        move_ground(spot, rim_of(work, pull), pull.cut);
        spot.built *= static_cast<float>(1 - pull.cut);
    }
}

} // namespace

float river_size(const Space& space, double radius) {
    const double side = std::sqrt(1.0 * space.frame.size.width * space.frame.size.height);
    return static_cast<float>(
        std::clamp(std::sqrt(radius / (0.011 * side * space.pixel)), 0.05, 1.0));
}

void reshape(Spot& spot, const Work& work, const Pull& pull) {
    if (pull.edge.distance == nowhere_near) {
        return;
    }
    switch (work.kind()) {
    case Feature::Kind::pad: build_pad(spot, work, pull); break;
    case Feature::Kind::road: build_road(spot, work, pull); break;
    case Feature::Kind::river: dig_river(spot, work, pull); break;
    case Feature::Kind::lake: dig_lake(spot, work, pull); break;
    case Feature::Kind::border: break;
    }
}

void fade_under(const Works& works, const Region& region, Grid<float>& values, const Job& job) {
    // The foot of a high bank has moved far, though by a small share.
    constexpr double wholly = 0.25;
    for_each_cluster_near(works, region, {}, job, [all = values.row(0)](const Cluster& cluster) {
        std::array<double, Cluster::most_places> cuts;
        for (const auto& [work, pieces] : cluster.works) {
            if (std::ranges::all_of(cluster.indices, [=](std::size_t i) { return all[i] == 0; })) {
                return;
            }
            if (work->kind() != Feature::Kind::border) {
                work->cut(cluster.places, pieces, wholly, cuts.data());
                for (std::size_t i = 0; i < cluster.indices.size(); ++i) {
                    all[cluster.indices[i]] *= static_cast<float>(1 - cuts[i] / wholly);
                }
            }
        }
    });
}

void reshape(Water& water, const Region& region, const Works& works, const Job& job) {
    float* ground = water.ground.row(0);
    float* surface = water.surface.row(0);
    float* river = water.river.row(0);
    float* bank = water.bank.row(0);
    const std::span sunken = water.sunken.samples();
    for_each_cluster_near(works, region, {}, job, [=](const Cluster& cluster) {
        std::array<Spot, Cluster::most_places> spots;
        std::ranges::transform(cluster.indices, spots.begin(), [&](std::size_t i) {
            return Spot{ground[i], surface[i], river[i],
                        bank[i],   0,          !sunken.empty() && sunken[i] != 0};
        });
        cluster.for_each_pull([&](std::size_t i, const Work& work, const Pull& pull) {
            reshape(spots[i], work, pull);
        });
        const Spot* spot = spots.data();
        for (const std::size_t i : cluster.indices) {
            ground[i] = spot->ground;
            surface[i] = spot->surface;
            river[i] = spot->river;
            bank[i] = spot->bank;
            ++spot;
        }
    });
}

} // namespace strata::works
