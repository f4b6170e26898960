#include "ui/shell/close_up_bar.hpp"

#include "base/fail.hpp"
#include "recipe/close_up.hpp"
#include "recipe/limits.hpp"
#include "state/readings/readings.hpp"
#include "ui/kit/basics.hpp"
#include "world/close_up/new_close_up.hpp"

namespace strata::ui {
namespace {

constexpr const char* close_up_key = "Z";

/// From the top, through the recipe in hand, down to where the trail was left.
std::vector<const Recipe*> whole_trail(const Document& document) {
    std::vector<const Recipe*> trail = trail_of(document.recipe());
    if (document.trail_end()) {
        const std::vector<const Recipe*> left = trail_of(*document.trail_end());
        trail.insert(trail.end(), left.begin() + std::min(std::ssize(trail), std::ssize(left)),
                     left.end());
    }
    return trail;
}

void arrive(ViewState& view, const Recipe& recipe) {
    view.framing.reset();
    view.profile.reset();
    view.vantage = {};
    view.flipped = false;
    if (view.view == "globe" && is_close_up(recipe)) {
        view.view = view.drape.is_style() ? view.drape.name() : "biome";
    }
}

/// Null while the recipe's bakes are running.
std::shared_ptr<const Plan> finished_plan(const Snapshot& snapshot, const Recipe& recipe) {
    const auto& plan = snapshot.plan;
    return plan && plan->draft == Draft::none && plan->recipe == recipe ? plan : nullptr;
}

const Plan& required(const std::shared_ptr<const Plan>& finished) {
    if (!finished) {
        refuse("This map is still a draft. A close-up needs the finished one.");
    }
    return *finished;
}

/// On the way down it stops at a close-up whose parent has changed, since that must be baked first.
void go_along_trail(Document& document, ViewState& view,
                    const std::shared_ptr<const Plan>& finished, std::size_t level) {
    const std::vector<const Recipe*> trail = whole_trail(document);
    const std::size_t here = trail_of(document.recipe()).size() - 1;
    const bool changed = level > here && *trail[here + 1]->close_up.parent.content != *trail[here];
    const Recipe recipe =
        changed ? with_parent(*trail[here + 1], required(finished)) : *trail[level];
    if (const auto place = place_on_planet(document.recipe(), 0.5, 0.5); place && here > 0) {
        view.globe.look_at(*place);
    }
    document.go_along_trail(recipe, *trail.back(), [&view, recipe] { arrive(view, recipe); });
}

void take_close_up(Document& document, ViewState& view, const Plan& finished) {
    const auto [middle, metres] = *view.framing;
    // It has no width until a pane has shown it.
    if (metres > 0) {
        const Recipe nearer = close_up_of(finished, middle.x, middle.y, metres);
        document.go_along_trail(nearer, nearer, [&] { arrive(view, nearer); });
    }
}

std::string trail_title(const Recipe& recipe) {
    return is_close_up(recipe)                  ? shown_length(recipe.world.width_metres)
           : recipe.world.wrap == Wrap::sphere  ? "Planet"
           : recipe.world.wrap == Wrap::endless ? "Endless world"
                                                : "Whole map";
}

void draw_trail(Scene& scene, const std::vector<const Recipe*>& trail) {
    const std::size_t here = trail_of(scene.recipe()).size() - 1;
    std::optional<std::size_t> chosen;
    for (std::size_t level = 0; level < trail.size(); ++level) {
        if (level > 0) {
            ImGui::SameLine(0, em(0.3F));
            ImGui::AlignTextToFramePadding();
            text(">", colors().faint);
            ImGui::SameLine(0, em(0.3F));
        }
        ImGui::PushID(static_cast<int>(level));
        if (chip(trail_title(*trail[level]), level == here) && level != here) {
            chosen = level;
        }
        tooltip(level < here ? "Goes back up (Shift+Z)." : level > here ? "Goes down again." : "");
        ImGui::PopID();
    }
    if (chosen) {
        scene.notices.attempt([&] {
            go_along_trail(scene.document, scene.view,
                           finished_plan(scene.snapshot, scene.recipe()), *chosen);
        });
    }
}

void draw_framing_buttons(Scene& scene, const Action& take, bool after_trail) {
    const bool ready = finished_plan(scene.snapshot, scene.recipe()) != nullptr;
    const std::string_view hint = ready ? "Drag and zoom until the square frames the place."
                                        : "Drag and zoom while the map is being finished.";
    const float gap = em(0.25F);
    const float buttons = chip_width("Cancel") + gap + chip_width("Close-up");
    if (after_trail) {
        ImGui::SameLine(0, em(1));
    }
    const float left = ImGui::GetCursorPosX() + room().x - buttons;
    ImGui::AlignTextToFramePadding();
    text(room().x > buttons + text_size(hint).x + gap ? hint : "", colors().faint);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(std::max(left, ImGui::GetCursorPosX()));
    if (chip("Cancel", false)) {
        scene.view.framing.reset();
    }
    ImGui::SameLine(0, gap);
    if (chip("Close-up", ready) && scene.view.framing) {
        scene.notices.attempt(take.run);
    }
    tooltip("Makes the square a world of its own (Z).");
}

} // namespace

void add_close_up_actions(std::vector<Action>& table, Document& document, ViewState& view,
                          const Snapshot& snapshot, bool in_sight) {
    const std::size_t levels = trail_of(document.recipe()).size();
    const Range widths = close_up_widths(document.recipe().world);
    const bool possible = in_sight && !view.flipped && levels <= std::size_t{limits::close_ups} &&
                          widths.least <= widths.most;
    const char* menu = view.all_tools || levels > 1 ? "View" : "";
    table.push_back({menu,
                     view.framing ? "Close-up" : "Close-up…",
                     {close_up_key},
                     [&, finished = finished_plan(snapshot, document.recipe())] {
                         if (view.framing) {
                             take_close_up(document, view, required(finished));
                         } else {
                             view.framing = ViewState::Framing{};
                         }
                     },
                     possible,
                     false,
                     true,
                     "Frames a part of the map, and makes it a world of its own with new valleys, "
                     "streams and bays (Z)."});
    table.push_back({menu,
                     "Back up from the close-up",
                     {"Shift+Z"},
                     [&, levels] { go_along_trail(document, view, nullptr, levels - 2); },
                     levels > 1});
}

const Action* close_up_offer(const std::vector<Action>& actions, const Scene& scene) {
    const Action* action = action_with(actions, close_up_key);
    return action != nullptr && action->enabled && !action->menu.empty() && !scene.view.framing
               ? action
               : nullptr;
}

void draw_close_up_bar(Scene& scene, const std::vector<Action>& actions) {
    const Action* take = action_with(actions, close_up_key);
    if (take == nullptr || !take->enabled) {
        scene.view.framing.reset();
    }
    const std::vector<const Recipe*> trail = whole_trail(scene.document);
    if (trail.size() > 1) {
        draw_trail(scene, trail);
    }
    if (scene.view.framing) {
        draw_framing_buttons(scene, *take, trail.size() > 1);
    }
}

} // namespace strata::ui
