// Bake files: as they lie on the disk, and with checksums that fit whatever they hold.

#include <cstring>

#include "../support/bake_support.hpp"
#include "target.hpp"
#include "world/bake_contents.hpp"
#include "world/bake_orders.hpp"
#include "world/endless/province.hpp"

namespace strata::fuzz {
namespace {

/// That grid has a fixed size, and would be nine tenths of a small file. A file may have any.
void coarsen_wetness(Bake& bake) {
    if (auto* drained = dynamic_cast<BakeOf<Drain>*>(&bake)) {
        BakeGrid& grid = drained->result.wetness_grid;
        grid = {grid.frame, 8};
        drained->result.wetness = Grid<float>(grid.x.count, grid.y.count);
    }
}

struct BakedWorld {
    explicit BakedWorld(Recipe of) : recipe(std::move(of)), bakes(planner.bakes_of(recipe)) {
        if (recipe.world.wrap == Wrap::endless) {
            plan = planner.plan(recipe);
            bakes = plan->provinces->surveyed({0, 0, 1, 1}, {}).front()->bakes;
            part = "0_0";
        }
        run_all(bakes, {});
        for (const auto& bake : bakes = costly_among(bakes)) {
            coarsen_wetness(*bake);
        }
        std::ostringstream out;
        write_bakes(out, recipe, bakes, part);
        sections = test::sections_of_bake(file = out.str());
    }

    Recipe recipe;
    Planner planner;
    Bakes bakes;
    // Of an endless world.
    std::shared_ptr<const Plan> plan;
    std::string part;

    std::string file;
    std::vector<std::string> sections;
};

enum class BakeKind { streams, gullies, sediment, desert, planet, close_up, province };
constexpr int bake_kinds = 7;

Recipe recipe_to_bake(BakeKind kind) {
    using enum BakeKind;
    Recipe recipe = tiny_recipe();
    recipe.world.size = {16, 8};
    recipe.world.wrap = kind == planet     ? Wrap::sphere
                        : kind == province ? Wrap::endless
                        : kind == gullies  ? Wrap::x
                        : kind == desert   ? Wrap::both
                                           : Wrap::none;
    recipe.shape = {.least_island = 2, .relief_by = ReliefBy::noise};
    const bool is_old = kind == streams || kind == gullies;
    recipe.erosion = {.strength = 0.5,
                      .resolution = 16,
                      .detail = kind == streams ? 0.0 : 1.0,
                      .model = is_old ? ErosionModel::streams : ErosionModel::sediment,
                      .sand = kind == desert ? 1.0 : 0.0};
    recipe.rivers = {.density = 1,
                     .lakes = 1,
                     .depth = kind == streams ? 0.0 : 2.0,
                     .model = is_old ? RiverModel::brimful : RiverModel::balanced,
                     .evaporation = kind == desert ? 100.0 : 1.0,
                     .dry_seas = kind == desert};
    return kind == close_up ? close_up_of(recipe, 0.5, 0.5, 1000) : recipe;
}

/// Between them they read every part of every bake.
BakedWorld& baked_world(unsigned char number) {
    static std::array<std::optional<BakedWorld>, bake_kinds> all;
    std::optional<BakedWorld>& world = all[number % bake_kinds];
    return world ? *world : world.emplace(recipe_to_bake(BakeKind{number % bake_kinds}));
}

// An input is a byte that picks the world, and a file. From 128 on, the file gets new checksums.
std::vector<std::string> bake_seeds() {
    std::vector<std::string> seeds;
    for (int world = 0; world < bake_kinds; ++world) {
        for (const int resealed : {0, 128}) {
            seeds.push_back(static_cast<char>(world + resealed) + baked_world(world).file);
        }
    }
    return seeds;
}

/// A section that is cut short ends with the file.
std::string resealed_bake(std::string_view file) {
    constexpr std::size_t word = sizeof(std::uint64_t);
    std::vector<std::string> sections;
    for (std::size_t at = bake_signature.size(); at + word <= file.size();) {
        std::uint64_t length = 0;
        std::memcpy(&length, &file[at], word);
        at += word + sections.emplace_back(file.substr(at + word, length)).size() + word;
    }
    return test::sealed_bake(sections);
}

/// The world's bakes are done, so this reads all and keeps nothing.
void read_bake(std::string_view input) {
    if (input.empty()) {
        return;
    }
    BakedWorld& world = baked_world(input[0] & 127);
    const bool reseals = (input[0] & 128) != 0;
    input.remove_prefix(1);
    std::istringstream in(reseals ? resealed_bake(input) : std::string(input));
    const BakeFit fit =
        read_bakes(in, world.recipe, world.bakes, world.planner, {.threads = 1}, world.part);
    insist(reseals || (fit == BakeFit::fits) == input.starts_with(world.file),
           "a bake that was changed is used, or a sound one is not");
}

constexpr std::size_t first_bake_section = 2;

// An input is a byte that picks the world, one that picks a bake, and that bake's section.
std::vector<std::string> bake_section_seeds() {
    std::vector<std::string> seeds;
    for (char world = 0; world < bake_kinds; ++world) {
        for (char index = 0; const auto& bake : baked_world(world).bakes) {
            seeds.push_back(std::string{world, index++} + contents_of(*bake));
        }
    }
    return seeds;
}

template <class Order>
void restore_if(const Bake& bake, std::string_view contents) {
    if (const auto* known = dynamic_cast<const BakeOf<Order>*>(&bake)) {
        BakeOf<Order> fresh(known->order);
        restore(fresh, contents);
        insist(contents_of(fresh) == contents, "a bake changes when it is read");
    }
}

void read_bake_section(std::string_view input) {
    if (input.size() < 2) {
        return;
    }
    const Bakes& bakes = baked_world(input[0]).bakes;
    const Bake& bake = *bakes[static_cast<unsigned char>(input[1]) % bakes.size()];
    for (const auto read :
         {restore_if<Erode>, restore_if<Drain>, restore_if<MapSoils>, restore_if<Refine>}) {
        read(bake, input.substr(2));
    }
}

// An input is a byte that picks the world and a map, and then edits of its bakes: a byte for the
// section, two for the place, one for how many numbers to change, and four to put in each.
constexpr std::size_t edit_bytes = 8;
constexpr int sampled_kinds = static_cast<int>(BakeKind::province);

std::vector<std::string> sampled_bake_seeds() {
    std::vector<std::string> seeds;
    for (char world = 0; world < sampled_kinds; ++world) {
        const std::vector<std::string>& sections = baked_world(world).sections;
        for (std::size_t section = first_bake_section; section < sections.size(); ++section) {
            for (const float number : {0.0F, 1.0F, -4.0F}) {
                const std::size_t at = (seeds.size() * 97) % (sections[section].size() / 4);
                std::string seed{static_cast<char>(world + seeds.size() % 9 * sampled_kinds),
                                 static_cast<char>(section - first_bake_section),
                                 static_cast<char>(at >> 8), static_cast<char>(at), '\x20'};
                seeds.push_back(seed.append(reinterpret_cast<const char*>(&number), 4));
            }
        }
    }
    return seeds;
}

void sample_bake(std::string_view input) {
    if (input.empty()) {
        return;
    }
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(input[at]); };
    constexpr std::array maps = {"surface", "height",  "moisture", "river", "flow",
                                 "wear",    "deposit", "coast",    "shaded"};
    const BakedWorld& world = baked_world(byte(0) % sampled_kinds);
    const char* map = maps[byte(0) / sampled_kinds % maps.size()];
    std::vector sections(world.sections.begin() + first_bake_section, world.sections.end());
    for (input.remove_prefix(1); input.size() >= edit_bytes; input.remove_prefix(edit_bytes)) {
        std::string& section = sections[byte(0) % sections.size()];
        const std::size_t first = (byte(1) << 8 | byte(2)) % (section.size() / 4);
        for (auto at = first; at < std::min(first + byte(3), section.size() / 4); ++at) {
            section.replace(4 * at, 4, input.substr(4, 4));
        }
    }
    // This refuses most without the cost of a new plan.
    for (std::size_t index = 0; index < sections.size(); ++index) {
        restore(*world.bakes[index], sections[index]);
    }
    const Job job{.threads = 1};
    Planner planner;
    const Bakes bakes = costly_among(planner.bakes_of(world.recipe, job));
    for (std::size_t index = 0; index < sections.size(); ++index) {
        restore(*bakes[index], sections[index]);
    }
    insist_on_sound_maps(*planner.plan(world.recipe, job), {map});
}

} // namespace

Target bake_target() {
    return {"bake", bake_seeds, read_bake, false};
}

Target bake_section_target() {
    return {"bake_section", bake_section_seeds, read_bake_section, false};
}

Target sampled_bake_target() {
    return {"sampled_bake", sampled_bake_seeds, sample_bake, false};
}

} // namespace strata::fuzz
