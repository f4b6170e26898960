#include "ui/tools/build_tool.hpp"

#include "features/course.hpp"
#include "recipe/lists/labels.hpp"
#include "ui/kit/theme.hpp"

namespace strata::ui {
namespace {

constexpr ImU32 chosen_yellow = IM_COL32(255, 224, 92, 255);

MapPoint pointer_on(const Pane& pane) {
    const glm::dvec2 place = pane.to_map(ImGui::GetMousePos());
    return {place.x, place.y};
}

/// In map pixels, for a length in lines of text.
double on_the_map(const Pane& pane, float ems) {
    return em(ems) / pane.viewport.zoom;
}

bool is_within(MapPoint a, MapPoint b, double distance) {
    return (a - b).dot(a - b) <= distance * distance;
}

ImVec2 on_screen(const Pane& pane, MapPoint place) {
    return pane.to_screen({place.x, place.y});
}

/// Light on dark shows on snow and on the deep sea alike.
void draw_cased_line(const Pane& pane, const Polyline& line, ImU32 color, float opacity) {
    std::vector<ImVec2> points;
    for (const MapPoint place : line) {
        const ImVec2 point = on_screen(pane, place);
        if (points.empty() || ImLengthSqr(point - points.back()) > 4) {
            points.push_back(point);
        }
    }
    // A list of vertices is counted in 16 bits.
    constexpr int most = 2048;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float width = std::max(theme().em * 0.09F, 1.0F);
    for (int first = 0; first + 1 < std::ssize(points); first += most - 1) {
        const int count = std::min(most, static_cast<int>(points.size()) - first);
        list.AddPolyline(&points[first], count, with_alpha(IM_COL32_BLACK, 0.45F * opacity), 0,
                         width + 2);
        list.AddPolyline(&points[first], count, with_alpha(color, opacity), 0, width);
    }
}

void draw_dot(ImVec2 place, float radius, ImU32 color, float opacity = 1) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(place, radius + 1.2F, with_alpha(IM_COL32_BLACK, 0.7F * opacity), 16);
    list.AddCircleFilled(place, radius, with_alpha(color, opacity), 16);
}

/// Rings that show how far its paint reaches.
void draw_reach(const Pane& pane, const Stroke& stroke, Size map, float opacity) {
    const double radius = stroke.radius.x * map.width;
    const std::vector<std::size_t> spots = handles_of(stroke.path, map, 1.5 * radius);
    const auto size = static_cast<float>(std::min(radius * pane.viewport.zoom, 1e5));
    for (std::size_t i = 0; i < spots.size(); i += 1 + spots.size() / 64) {
        ImGui::GetWindowDrawList()->AddCircle(on_screen(pane, place_of(stroke.path[spots[i]], map)),
                                              size, with_alpha(IM_COL32_WHITE, 0.5F * opacity), 64);
    }
}

/// On a line that passes through both, the point halfway from one to the other.
MapPoint halfway_along(const Polyline& line, MapPoint from, MapPoint to) {
    const auto first = std::ranges::find(line, from);
    const auto last = first != line.end() ? std::find(first + 1, line.end(), to) : first;
    return last != line.end() && last - first > 1 ? first[(last - first) / 2] : (from + to) * 0.5;
}

/// The nearest marker or end of a road within `reach`, or else the place itself.
MapPoint stop_near(const Recipe& recipe, MapPoint place, double reach) {
    MapPoint stop = place;
    const auto consider = [&](Fractions point) {
        const MapPoint other = place_of(point, recipe.world.size);
        if (is_within(other, place, reach)) {
            stop = other;
            reach = std::hypot(other.x - place.x, other.y - place.y);
        }
    };
    for (const Shared<Feature>& feature : features_of(recipe)) {
        if (feature->kind == Feature::Kind::road) {
            consider(feature->path.front());
            consider(feature->path.back());
        }
    }
    for (const Label& label : recipe.labels) {
        if (has_marker(label.kind)) {
            consider({label.x, label.y});
        }
    }
    return stop;
}

} // namespace

void BuildTool::take(Scene& scene) {
    scene_ = &scene;
    if (chosen && !exists(recipe(), *chosen)) {
        choose({});
    }
    if (chosen_point && (!chosen || *chosen_point >= path_of(recipe(), *chosen).size())) {
        chosen_point.reset();
    }
    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        held_.reset();
        trail_.clear();
    }
}

void BuildTool::choose(std::optional<MapItem> item) {
    chosen = item;
    chosen_point.reset();
    held_.reset();
}

void BuildTool::remove_chosen() {
    if (chosen) {
        scene_->notices.attempt([&] { remove_item(recipe(), *chosen); });
        choose({});
    }
}

void BuildTool::follow_keys() {
    if (ImGui::GetIO().WantTextInput || ImGui::IsAnyItemActive() ||
        ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        return;
    }
    const bool erases = key_pressed(ImGuiKey_Delete) || key_pressed(ImGuiKey_Backspace);
    if (erases && !clicked_.empty()) {
        clicked_.pop_back();
    } else if (erases) {
        remove_chosen();
    } else if (key_pressed(ImGuiKey_Enter)) {
        finish_clicks();
    } else if (key_pressed(ImGuiKey_Escape)) {
        drop_clicks();
        choose({});
    }
}

std::vector<std::pair<MapPoint, BuildTool::Grip>> BuildTool::grips(const Pane& pane) const {
    std::vector<std::pair<MapPoint, Grip>> all;
    if (!chosen || chosen->kind == MapItem::Kind::label || !clicked_.empty()) {
        return all;
    }
    const bool is_feature = chosen->kind == MapItem::Kind::feature;
    const Feature* feature =
        is_feature ? features_of(recipe())[chosen->index].content.get() : nullptr;
    const Path path = path_of(recipe(), *chosen);
    const auto handles = handles_of(path, map(), on_the_map(pane, is_feature ? 0.8F : 2.5F));
    const Polyline line = line_of(recipe(), plan(), *chosen);
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const MapPoint place = place_of(path[handles[i]], map());
        if (pane.area.Contains(on_screen(pane, place))) {
            all.push_back({place, {*chosen, Grip::Part::handle, {}, {}, i}});
        }
        const std::size_t next = (handles[i] + 1) % path.size();
        const bool has_span =
            is_feature ? !feature->finds_its_way() && (next > 0 || feature->is_area()) : next > 0;
        if (has_span && !is_within(place, place_of(path[next], map()), on_the_map(pane, 2.2F))) {
            all.push_back({halfway_along(line, place, place_of(path[next], map())),
                           {*chosen, Grip::Part::new_handle, {}, {}, i}});
        }
    }
    return all;
}

std::optional<MapItem> BuildTool::pointed_at(const Pane& pane, bool under_paint) const {
    for (std::size_t i = std::min(label_bounds_.size(), recipe().labels.size()); i-- > 0;) {
        if (label_bounds_[i].Contains(ImGui::GetMousePos())) {
            return MapItem{MapItem::Kind::label, i};
        }
    }
    return item_at(recipe(), plan(), pointer_on(pane), on_the_map(pane, 0.45F), under_paint);
}

std::optional<BuildTool::Grip> BuildTool::grip_at(const Pane& pane) const {
    for (auto& [place, grip] : grips(pane)) {
        if (!is_within(place, pointer_on(pane), on_the_map(pane, 0.5F))) {
            continue;
        }
        grip.path = path_of(recipe(), grip.item);
        const bool is_feature = grip.item.kind == MapItem::Kind::feature;
        grip.handles = handles_of(grip.path, map(), on_the_map(pane, is_feature ? 0.8F : 2.5F));
        if (grip.part == Grip::Part::new_handle) {
            const std::size_t point = grip.handles[grip.handle] + 1;
            grip.path.insert(grip.path.begin() + static_cast<std::ptrdiff_t>(point),
                             fractions_at(place, map()));
            grip.handles = {point};
            grip.handle = 0;
        }
        return grip;
    }
    // Paint covers most of a drawn map, where a drag should pan.
    std::optional<MapItem> item = pointed_at(pane, false);
    item = !item && pointed_at(pane, true) == chosen ? chosen : item;
    if (making || !item) {
        return std::nullopt;
    }
    return Grip{*item, Grip::Part::whole, path_of(recipe(), *item)};
}

void BuildTool::press(const Pane& pane) {
    scene_->view.flipped = false;
    pressed_at_ = pointer_on(pane);
    is_double_click_ = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    held_ = grip_at(pane);
    trail_ = making && !held_ ? Polyline{pressed_at_} : Polyline();
    if (held_) {
        chosen = held_->item;
        chosen_point.reset();
    }
}

void BuildTool::drag(const Pane& pane) {
    const MapPoint pointer = pointer_on(pane);
    if (!trail_.empty()) {
        if (!is_within(trail_.back(), pointer, on_the_map(pane, 0.1F))) {
            trail_.push_back(pointer);
        }
    } else if (!held_) {
        HandTool(scene_->view, false).drag(pane);
    } else if (pointer_has_dragged() && exists(recipe(), held_->item)) {
        const MapPoint move = pointer - pressed_at_;
        scene_->view.moving_stroke = held_->item.kind == MapItem::Kind::stroke;
        scene_->notices.attempt([&] {
            set_path(
                recipe(), held_->item,
                held_->part == Grip::Part::whole
                    ? moved_whole(held_->path, move, map())
                    : with_handle_moved(held_->path, held_->handles, held_->handle, move, map()));
        });
    }
}

void BuildTool::release(const Pane& pane) {
    if (!pane.clicked) {
        drag(pane);
    }
    const std::optional<Grip> grip = std::exchange(held_, {});
    const Polyline trail = std::exchange(trail_, {});
    if (making && pane.clicked) {
        click_point(pane);
    } else if (grip && pane.clicked) {
        click_handle(*grip);
    } else if (pane.clicked) {
        choose(pointed_at(pane, true));
    } else if (making && !trail.empty()) {
        Feature feature = sketched(*making, trail, on_the_map(pane, 0.14F), map());
        // A hand that slips in a click has not drawn anything.
        if (feature.path.size() < feature.least_points()) {
            click_point(pane);
        } else {
            add(std::move(feature));
        }
    }
}

void BuildTool::click_handle(const Grip& grip) {
    if (grip.part != Grip::Part::handle || !exists(recipe(), grip.item)) {
        return;
    }
    chosen_point = grip.handles[grip.handle];
    if (is_double_click_) {
        Path path = grip.path;
        path.erase(path.begin() + static_cast<std::ptrdiff_t>(*std::exchange(chosen_point, {})));
        scene_->notices.attempt([&] { set_path(recipe(), grip.item, std::move(path)); });
    }
}

Feature BuildTool::clicked_feature(std::optional<MapPoint> next) const {
    Feature feature = making.value();
    feature.round = feature.is_water();
    for (const MapPoint place : clicked_) {
        feature.path.push_back(fractions_at(place, map()));
    }
    if (next) {
        feature.path.push_back(fractions_at(*next, map()));
    }
    return feature;
}

void BuildTool::click_point(const Pane& pane) {
    const MapPoint place = making->kind == Feature::Kind::road
                               ? stop_near(recipe(), pointer_on(pane), on_the_map(pane, 0.5F))
                               : pointer_on(pane);
    const auto is_on = [&](MapPoint point) {
        return is_within(point, place, on_the_map(pane, 0.5F));
    };
    if (!clicked_.empty() &&
        (is_on(clicked_.back()) || (making->is_area() && is_on(clicked_.front())))) {
        finish_clicks();
    } else if (!(is_double_click_ && clicked_.empty())) {
        choose({});
        clicked_.push_back(place);
    }
}

void BuildTool::finish_clicks() {
    if (!making || clicked_.size() < making->least_points()) {
        return;
    }
    const Feature whole = clicked_feature({});
    if (whole.kind != Feature::Kind::road) {
        add(whole);
        return;
    }
    // A road finds its way only between two points.
    for (std::size_t i = 1; i < whole.path.size(); ++i) {
        Feature leg = whole;
        leg.path = {whole.path[i - 1], whole.path[i]};
        add(std::move(leg));
    }
}

void BuildTool::add(Feature feature) {
    clicked_.clear();
    scene_->notices.attempt(
        [&] { choose(add_drawn_feature(recipe(), plan(), std::move(feature))); });
}

void BuildTool::draw_item(const Pane& pane, MapItem item, float opacity) const {
    const ImU32 color = item == chosen ? chosen_yellow : IM_COL32_WHITE;
    if (item.kind == MapItem::Kind::label) {
        if (const ImRect& bounds = label_bounds_.at(item.index); !bounds.IsInverted()) {
            ImGui::GetWindowDrawList()->AddRect(bounds.Min, bounds.Max, with_alpha(color, opacity),
                                                em(0.2F), 0, em(0.12F));
        }
        return;
    }
    draw_cased_line(pane, line_of(recipe(), plan(), item), color, opacity);
    if (item.kind == MapItem::Kind::stroke) {
        draw_reach(pane, stroke_at(recipe(), item.index), map(), opacity);
    }
}

void BuildTool::draw_handles(const Pane& pane) const {
    for (const auto& [place, grip] : grips(pane)) {
        const bool is_new = grip.part == Grip::Part::new_handle;
        const bool is_lit = is_within(place, pointer_on(pane), on_the_map(pane, 0.5F));
        if (!is_new || !held_) {
            draw_dot(on_screen(pane, place),
                     theme().em * (is_lit   ? 0.3F
                                   : is_new ? 0.13F
                                            : 0.22F),
                     IM_COL32_WHITE, is_new && !is_lit ? 0.7F : 1);
        }
    }
    if (chosen && chosen_point) {
        draw_dot(on_screen(pane, place_of(path_of(recipe(), *chosen).at(*chosen_point), map())),
                 theme().em * 0.3F, chosen_yellow);
    }
}

void BuildTool::draw_unfinished(const Pane& pane, bool is_pointed_at) const {
    const bool is_dragged = trail_.size() > 1 && pointer_has_dragged();
    const Feature feature =
        is_dragged
            ? sketched(*making, trail_, on_the_map(pane, 0.14F), map())
            : clicked_feature(is_pointed_at ? std::optional(pointer_on(pane)) : std::nullopt);
    if (feature.path.size() > 1) {
        draw_cased_line(pane, works::drawn_line(feature, map()), chosen_yellow, 1);
    }
    for (const MapPoint place : clicked_) {
        draw_dot(on_screen(pane, place), theme().em * 0.22F, chosen_yellow);
    }
}

void BuildTool::draw_over(const Pane& pane, bool is_pointed_at) {
    label_bounds_ = scene_->maps.draw_labels(recipe().labels);
    if (making) {
        draw_unfinished(pane, is_pointed_at);
    } else if (is_pointed_at && !ImGui::IsAnyItemActive()) {
        if (const auto item = pointed_at(pane, true); item && item != chosen) {
            draw_item(pane, *item, 0.75F);
        }
    }
    if (chosen) {
        draw_item(pane, *chosen, 1);
        draw_handles(pane);
    }
}

} // namespace strata::ui
