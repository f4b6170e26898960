#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/scene/scene.hpp"

namespace strata::ui {

/// It may hold state of its own, and GL objects.
struct View {
    /// Into the middle of the window.
    std::function<void(Scene&)> draw;
    /// At the top of the side panel, if it has any.
    std::function<void(Scene&)> tools{};
};

/// A `View` for a class with `void draw(Scene&)`, and perhaps `void tools(Scene&)`.
template <class T>
View make_view() {
    const auto own = std::make_shared<T>();
    View view{[own](Scene& scene) { own->draw(scene); }};
    if constexpr (requires { &T::tools; }) {
        view.tools = [own](Scene& scene) { own->tools(scene); };
    }
    return view;
}

struct ViewEntry {
    enum class Kind {
        world,   ///< of the user's world
        product, ///< one map of it
        method,  ///< of a classic world
        lesson,  ///< the whole window
    };

    /// As `--view` takes it.
    std::string name;
    std::string title;
    std::string help;
    Kind kind;
    std::function<View()> make;
    /// Opening it turns on All tools.
    bool advanced = false;
    /// What the pointer does there, for the status bar.
    std::string hint{};
    /// How the keys of the settings start that the side panel puts first.
    std::vector<std::string> settings{};

    [[nodiscard]] bool shows_own_world() const {
        return kind == Kind::world || kind == Kind::product;
    }
};

const std::vector<ViewEntry>& view_table();

/// Refuses a name that is not in the table.
const ViewEntry& view_named(std::string_view name);

/// One view, or with a title a menu of several.
struct Tab {
    std::vector<std::string> views;
    std::string title{};
};

/// Something that people come to do, with the views for it. It opens on the first.
struct Activity {
    std::string title;
    std::string help;
    std::vector<Tab> tabs;

    [[nodiscard]] bool has(const ViewEntry& view) const;
};

const std::vector<Activity>& activities();
/// The first that has the view.
const Activity& activity_of(const ViewEntry& view);

// The rows of the table.
View overview();
View method_view();
View map_view(const Map& product);
View layers_view();
View draw_view();
View build_view();
View labels_view();
View compare_view();
View seeds_view();
View terrain_view();
View walk_view();
View globe_view();
View biome_editor();
View level_editor();
View lesson_view();

} // namespace strata::ui
