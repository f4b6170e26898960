#include "ui/scene/map_labels.hpp"

#include "products/lettering/names.hpp"
#include "ui/kit/theme.hpp"

namespace strata::ui {
namespace {

ImVec2 on_screen(MapPoint point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

void draw_marker(const printing::PlacedName& name, const printing::LineStyle& halo) {
    std::vector<ImVec2> outline(name.marker.size());
    std::ranges::transform(name.marker, outline.begin(), on_screen);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto count = static_cast<int>(outline.size());
    const ImU32 ink = packed(name.marker_color);
    list.AddPolyline(outline.data(), count,
                     with_alpha(packed(halo.color), static_cast<float>(halo.opacity)),
                     ImDrawFlags_Closed, static_cast<float>(halo.width) + 1);
    const ImDrawListFlags flags = list.Flags;
    list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    for (int i = 0; i < count; ++i) {
        list.AddTriangleFilled(on_screen(name.place), outline[i], outline[(i + 1) % count], ink);
    }
    list.Flags = flags;
    list.AddPolyline(outline.data(), count, with_alpha(ink, 0.7F), ImDrawFlags_Closed, 1.0F);
}

} // namespace

struct MapLabels::Placement {
    explicit Placement(std::shared_ptr<const Plan> from) : plan(std::move(from)) {}

    std::shared_ptr<const Plan> plan;
    printing::LandForNames land{*plan};
    // What the names were placed for.
    std::tuple<printing::MapFrame, const Product*, std::vector<Label>, float> order;
    std::vector<printing::PlacedName> names;
    bool is_used = true;
};

MapLabels::MapLabels() = default;
MapLabels::~MapLabels() = default;

void MapLabels::begin_frame() {
    type_.forget_if_many();
    std::erase_if(placements_,
                  [](const auto& entry) { return !std::exchange(entry.second->is_used, false); });
}

std::vector<ImRect> MapLabels::draw(const Sight& sight, const std::vector<Label>& labels,
                                    bool all) {
    std::vector<ImRect> bounds(labels.size(), ImRect(FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX));
    if (labels.empty() || !sight.plan ||
        std::min(sight.frame.box.width, sight.frame.box.height) < 1) {
        return bounds;
    }
    std::unique_ptr<Placement>& placed = placements_[sight.pane];
    // While a slider changes the land, names stay where they are.
    if (!placed || placed->plan->frame != sight.plan->frame ||
        (placed->plan != sight.plan && !ImGui::IsAnyItemActive())) {
        placed = std::make_unique<Placement>(sight.plan);
    }
    placed->is_used = true;
    const auto order = std::tie(sight.frame, sight.map.product, labels, theme().em);
    if (placed->order != order) {
        placed->order = order;
        placed->names = printing::place_names(labels, placed->land, sight.frame,
                                              printing::look_of(sight.map, 1, 1),
                                              printing::name_size(sight.frame.box, em(0.7F)),
                                              std::bind_front(&ScreenType::width, &type_));
        // A sheet leaves out the ink's symbols under a name, but the window's picture has them all.
        for (printing::PlacedName& name : placed->names) {
            if (name.words && name.words->halo && sight.map.name() == "ink") {
                name.words->halo->width *= 2;
                name.words->halo->opacity = 0.75;
            }
        }
    }
    for (const printing::PlacedName& name : placed->names) {
        const ImVec2 place = on_screen(name.place);
        ImRect& rectangle = bounds[name.index];
        if (name.words) {
            type_.draw(*name.words);
            draw_marker(name, name.words->halo.value_or(printing::LineStyle{}));
        } else if (all) {
            ImGui::GetWindowDrawList()->AddCircle(place, em(0.3F), IM_COL32_WHITE, 0, em(0.2F));
            ImGui::GetWindowDrawList()->AddCircle(place, em(0.3F), IM_COL32(176, 32, 24, 255));
            rectangle = {place - ImVec2(em(0.4F), em(0.4F)), place + ImVec2(em(0.4F), em(0.4F))};
        }
        for (const Capsule& capsule : name.footprint) {
            const Box box = capsule.bounds().grown(em(0.15F));
            rectangle.Add({on_screen({box.left, box.top}), on_screen({box.right(), box.bottom()})});
        }
    }
    return bounds;
}

} // namespace strata::ui
