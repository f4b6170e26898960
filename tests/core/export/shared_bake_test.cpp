#include "export/shared_bake.hpp"

#include <future>
#include <map>
#include <random>
#include <sstream>

#include "base/file_lock.hpp"
#include "recipe/file/recipe_text.hpp"
#include "recipe/strokes.hpp"
#include "support/bake_support.hpp"
#include "support/export_support.hpp"
#include "support/random_recipes.hpp"
#include "world/bake_contents.hpp"

namespace strata::test {
namespace {

std::vector<std::string> contents_of_all(const Bakes& bakes) {
    run_all(bakes, {});
    std::vector<std::string> all;
    for (const auto& bake : costly_among(bakes)) {
        all.push_back(contents_of(*bake));
    }
    return all;
}

/// Sums of maps that between them read every part of every bake.
std::vector<std::uint64_t> baked_maps(const Plan& plan) {
    MapPatch patch;
    std::vector<std::uint64_t> sums;
    for (const char* name : {"height", "moisture", "river", "surface", "flow", "wear", "deposit"}) {
        sums.push_back(checksum(*map_values(Map(name), {patch, plan, {-5, -5, 90, 70, 1.25}, {}})));
    }
    return sums;
}

/// A recipe that has read a bake file.
struct BakeReading {
    BakeReading(const std::string& file, const Recipe& recipe) : bakes(planner.bakes_of(recipe)) {
        std::istringstream in(file);
        fit = read_bakes(in, recipe, bakes, planner, {});
        restored = std::ranges::count_if(bakes, &Bake::done);
    }

    Planner planner;
    Bakes bakes;
    BakeFit fit;
    std::ptrdiff_t restored;
};

Recipe thrice_baked(Recipe recipe = busy_recipe()) {
    recipe.erosion.resolution = 32;
    recipe.erosion.detail = 0.5;
    return recipe;
}

TEST(BakeFile, GivesRandomRecipesTheirOwnWorld) {
    std::mt19937 random(18);
    for (int round = 0; round < 40; ++round) {
        Recipe recipe = round % 4 == 0 ? drawn_recipe() : busy_recipe();
        for (const Parameter& row : parameters()) {
            row.set(recipe, random_value(row, random));
        }
        // An endless world keeps its bakes in a folder.
        recipe.world.wrap = recipe.world.wrap == Wrap::endless ? Wrap::none : recipe.world.wrap;
        SCOPED_TRACE(format_recipe(recipe));
        const std::string file = bake_file_of(recipe);
        // Another text, so that the file's own recipe is read.
        recipe.biomes[0].color.red ^= 1;
        BakeReading reading(file, recipe);
        ASSERT_EQ(reading.fit, BakeFit::fits);
        ASSERT_TRUE(all_done(costly_among(reading.bakes)));
        ASSERT_EQ(baked_maps(*reading.planner.plan(recipe)), baked_maps(*Planner().plan(recipe)));
    }
}

TEST(BakeFile, NoRowOfTheTableLetsAStaleBakeThrough) {
    std::mt19937 random(19);
    std::map<BakeFit, int> outcomes;
    for (const Parameter& row : parameters()) {
        Recipe recipe = thrice_baked(busy_recipe_for(row));
        const std::string file = bake_file_of(recipe);
        for (const Value old = row.get(recipe); row.get(recipe) == old;) {
            row.set(recipe, random_value(row, random));
        }
        const BakeReading reading(file, recipe);
        ++outcomes[reading.fit];
        EXPECT_TRUE(contents_of_all(reading.bakes) == contents_of_all(Planner().bakes_of(recipe)))
            << row.key;
    }
    EXPECT_GT(outcomes[BakeFit::fits], 20);
    EXPECT_GT(outcomes[BakeFit::stale], 20);
    EXPECT_EQ(outcomes[BakeFit::damaged], 0);
}

TEST(BakeFile, KeepsWhatAnEditDoesNotReach) {
    const Recipe recipe = thrice_baked(drawn_recipe());
    const std::string file = bake_file_of(recipe);
    const auto kept_after = [&](auto edit) {
        Recipe changed = recipe;
        edit(changed);
        return BakeReading(file, changed).restored;
    };
    const auto setting = [](const char* key, const char* value) {
        return [=](Recipe& changed) { set_setting(changed, key, value); };
    };
    // The world without its drawing has three bakes too.
    EXPECT_EQ(kept_after(setting("erosion.detail", "0.9")), 6);
    EXPECT_EQ(kept_after(setting("biome.Water.color", "#000000")), 6);
    EXPECT_EQ(kept_after(setting("rivers.width", "2")), 2);
    EXPECT_EQ(kept_after(setting("erosion.slump", "0.1")), 0);
    EXPECT_EQ(kept_after([](Recipe& changed) { add_stroke(changed.drawing, open_sea()); }), 3);
}

TEST(BakeFile, NoticesAnyChangedOrMissingByte) {
    const Recipe recipe = thrice_baked();
    const std::string file = bake_file_of(recipe);
    for (std::size_t place = 0; place < file.size(); place += 1 + place / 16) {
        for (const std::size_t at : {place, file.size() - 1 - place}) {
            EXPECT_EQ(BakeReading(file.substr(0, at), recipe).fit, BakeFit::damaged) << at;
            std::string changed = file;
            changed[at] ^= 4;
            EXPECT_EQ(BakeReading(changed, recipe).fit,
                      at < bake_signature.size() ? BakeFit::not_a_bake : BakeFit::damaged)
                << at;
        }
    }
}

TEST(BakeFile, TakesNothingFromAnotherVersionOrPastAForgedChecksum) {
    const Recipe recipe = thrice_baked();
    const std::vector<std::string> sections = sections_of_bake(bake_file_of(recipe));
    const auto with = [&](int section, std::size_t at, const std::string& bytes) {
        std::vector<std::string> changed = sections;
        changed[section].replace(at, bytes.size(), bytes);
        return BakeReading(sealed_bake(changed), recipe).fit;
    };
    EXPECT_EQ(with(0, 0, ""), BakeFit::fits);
    EXPECT_EQ(with(0, sections[0].size(), "1"), BakeFit::stale);
    EXPECT_EQ(with(1, 0, "\n="), BakeFit::damaged);
    for (const int section : {2, 3, 4}) {
        const std::string not_a_number(4, '\xff');
        EXPECT_EQ(with(section, 400, not_a_number), BakeFit::damaged);
        EXPECT_EQ(with(section, sections[section].size(), "more"), BakeFit::damaged);
    }
}

class SharingABake : public Exporting {
protected:
    SharingABake() { recipe = thrice_baked(); }

    /// The ground's bytes, and whether it had to bake for them.
    std::pair<std::string, bool> with_bake(std::string_view out = "a.npy") {
        const std::filesystem::path file = scratch / out;
        // Only baking reports progress before the one band of the one file.
        bool baked = false;
        std::vector<std::string> heard;
        export_map(recipe, {.map = "surface", .bake = bake}, file,
                   {1, &cancel, [&](double share) { baked |= share < 0.5; }}, heard);
        if (!heard.empty()) {
            warnings = heard;
        }
        return {read_file(file), baked};
    }

    [[nodiscard]] std::pair<std::string, bool> plainly(bool baked) const {
        const Scratch other;
        export_map(recipe, {.map = "surface"}, other / "a.npy");
        return {read_file(other / "a.npy"), baked};
    }

    std::filesystem::path bake = scratch / "world.bake";
    std::atomic<bool> cancel = false;
    std::vector<std::string> warnings;
};

TEST_F(SharingABake, BakesOnlyIfTheFileIsMissingStaleOrDamaged) {
    EXPECT_TRUE(with_bake() == plainly(true));
    EXPECT_TRUE(with_bake() == plainly(false));
    recipe.world.seed = "another";
    EXPECT_TRUE(with_bake() == plainly(true));
    std::filesystem::resize_file(bake, 0);
    EXPECT_TRUE(with_bake() == plainly(true));
    EXPECT_THAT(warnings, testing::IsEmpty());
    std::filesystem::resize_file(bake, std::filesystem::file_size(bake) / 2);
    EXPECT_TRUE(with_bake() == plainly(true));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("world.bake\" was damaged")));
    EXPECT_TRUE(with_bake() == plainly(false));
    EXPECT_THAT(scratch.names(), ElementsAre("a.npy", "world.bake"));
}

TEST_F(SharingABake, NeverReplacesWhatIsNotABake) {
    save_recipe(recipe, bake);
    EXPECT_THAT(error_of([&] { with_bake(); }), HasSubstr("world.bake\" is not a bake"));
    EXPECT_EQ(load_recipe(bake), recipe);
    EXPECT_THAT(refusal("a.png", {.bake = scratch.path()}), HasSubstr("is not a bake"));
    EXPECT_THAT(refusal("a.png", {.bake = scratch / "./a.png"}), HasSubstr("a file of the export"));
    EXPECT_THAT(refusal("a.png", {.bake = scratch / "no/a.bake"}), HasSubstr("cannot write"));
    EXPECT_THAT(scratch.names(), ElementsAre("world.bake"));
}

TEST_F(SharingABake, KeepsAFileThatAppearsWhileItBakes) {
    const Job job{.progress = [&](double) { write_file(bake, "notes"); }};
    EXPECT_THAT(refusal("a.png", {.bake = bake}, job), HasSubstr("is not a bake"));
    EXPECT_EQ(read_file(bake), "notes");
}

TEST_F(SharingABake, ThreadsWaitForTheBakerAndCanBeCancelled) {
    std::optional<FileLock> baker(std::in_place, lock_of_bake(bake));
    auto given_up = std::async(std::launch::async, [&] { return error_of([&] { with_bake(); }); });
    EXPECT_EQ(given_up.wait_for(std::chrono::milliseconds(150)), std::future_status::timeout);
    cancel = true;
    EXPECT_EQ(given_up.get(), "cancelled");

    cancel = false;
    auto waiting = std::async(std::launch::async, [&] { return with_bake(); });
    EXPECT_EQ(waiting.wait_for(std::chrono::milliseconds(150)), std::future_status::timeout);
    write_file(bake, bake_file_of(recipe));
    baker.reset();
    EXPECT_TRUE(waiting.get() == plainly(false));
}

TEST_F(SharingABake, ThreadsThatStartTogetherBakeOnceOrStayRightWithoutLocks) {
    const auto bakers = [&] {
        std::vector<std::future<std::pair<std::string, bool>>> jobs;
        for (const char* out : {"a.npy", "b.npy", "c.npy", "d.npy"}) {
            jobs.push_back(std::async(std::launch::async, [this, out] { return with_bake(out); }));
        }
        int count = 0;
        for (auto& job : jobs) {
            const auto result = job.get();
            EXPECT_TRUE(result == plainly(result.second));
            count += result.second ? 1 : 0;
        }
        return count;
    };
    EXPECT_EQ(bakers(), 1);
    // Nobody can lock a folder.
    std::filesystem::create_directory(lock_of_bake(bake));
    recipe.world.seed = "another";
    EXPECT_GE(bakers(), 1);
    EXPECT_EQ(bakers(), 0);
}

} // namespace
} // namespace strata::test
