#include <fmt/format.h>

#include "state/view/seeds.hpp"
#include "ui/kit/basics.hpp"
#include "ui/tools/map_tools.hpp"
#include "ui/views/view.hpp"

namespace strata::ui {
namespace {

class SeedGallery {
public:
    void draw(Scene& scene) {
        draw_toolbar();
        const std::vector<std::string>& favourites = scene.view.favourite_seeds;
        const int page = room().x > em(45) ? 24 : 12;
        const int count = source_ == 0 ? page : std::max(static_cast<int>(favourites.size()), 6);
        const PictureGrid grid = filling_grid(count, room(), aspect_of(scene.recipe().world.size));
        const int rows = (count + grid.columns - 1) / grid.columns;
        const std::vector<std::string> seeds =
            source_ == 0 ? new_seeds(rows * grid.columns) : favourites;
        if (seeds.empty()) {
            draw_text(ImGui::GetCursorScreenPos() + room() / 2,
                      "Ctrl+D, or the star at the top, keeps a seed here.", colors().faint,
                      {0.5F, 0.5F});
            return;
        }
        for (int i = 0; i < std::ssize(seeds); ++i) {
            if (i % grid.columns != 0) {
                ImGui::SameLine();
            }
            draw_world(scene, i, seeds[i], grid.size);
        }
        // These are other worlds, of which the status bar knows nothing.
        scene.view.next_pointing.pixel.reset();
    }

private:
    void draw_toolbar() {
        segmented("source", {"New seeds", "Favourites"}, source_);
        ImGui::SameLine();
        if (source_ == 0) {
            ImGui::BeginDisabled(page_ == 0);
            page_ -= icon_button("back", Icon::left, "The page before.") ? 1 : 0;
            ImGui::EndDisabled();
            ImGui::SameLine(0, em(0.15F));
            page_ += chip("More seeds", false) ? 1 : 0;
            ImGui::SameLine();
        }
        text(fitted("Click a world to take its seed.", room().x), colors().faint);
    }

    [[nodiscard]] std::vector<std::string> new_seeds(std::size_t per_page) const {
        std::vector<std::string> seeds;
        for (std::uint64_t number = page_ * per_page; seeds.size() < per_page; ++number) {
            seeds.push_back(seed_word(number));
        }
        return seeds;
    }

    static void draw_world(Scene& scene, int place, const std::string& seed, ImVec2 size) {
        Recipe variant = scene.shown_recipe();
        variant.world.seed = seed;
        const Pane pane = scene.maps.show({.id = fmt::format("seed {}", place),
                                           .map = scene.view.biome_map(),
                                           .size = size,
                                           .title = seed,
                                           .variant = variant,
                                           .thumbnail = true,
                                           .crop = true},
                                          scene.view);
        if (pane.clicked) {
            scene.recipe().world.seed = seed;
        }
        if (seed == scene.recipe().world.seed) {
            ImGui::GetWindowDrawList()->AddRect(pane.area.Min, pane.area.Max, colors().accent, 0,
                                                ImDrawFlags_None, em(0.2F));
        }
    }

    int source_ = 0;
    std::uint64_t page_ = 0;
};

} // namespace

View seeds_view() {
    return make_view<SeedGallery>();
}

} // namespace strata::ui
