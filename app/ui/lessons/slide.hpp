#pragma once

#include <any>
#include <functional>

#include "state/lessons/navigator.hpp"
#include "ui/lessons/side_column.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::lessons {

/// What a step has worked out, kept until the step or its seed changes.
struct StepCache {
    struct Entry {
        std::optional<double> key;
        std::any value;
    };
    struct Image {
        std::optional<double> key;
        std::shared_ptr<const PaneImage> image;
        gl::Texture texture;
    };

    std::map<std::string, Entry> entries;
    std::map<std::string, Image> images;
};

/// What a figure draws with, for one frame. It has no way to the user's recipe.
class Slide : public Painter {
public:
    enum class Look { smooth, blocky };

    Slide(const Painter& painter, Navigator& navigator, StepCache& cache, ui::MapPanes& maps)
        : Painter(painter), navigator_(navigator), cache_(cache), maps_(maps) {}

    [[nodiscard]] const std::string& seed() const { return seed_; }
    [[nodiscard]] double slider() const { return point_.x; }
    [[nodiscard]] int count() const { return static_cast<int>(std::lround(point_.x)); }
    [[nodiscard]] glm::dvec2 point() const { return point_; }

    // From the tables [labels] and [names] of the lessons' words.
    [[nodiscard]] std::string label(std::string_view key,
                                    const std::vector<std::string>& values = {}) const;
    [[nodiscard]] std::string name(std::string_view key) const;

    /// While `box` is dragged, the slider follows what `setting` makes of the pointer.
    void drag(ImRect box, const std::function<SliderValue(ImVec2)>& setting);
    /// Whether `box` was clicked. Among a page's, each needs an `id` of its own.
    [[nodiscard]] bool clicked(ImRect box, std::string_view id, std::string_view help = {}) const;
    /// Takes its room off the right of `row`.
    bool button(ImRect& row, std::string_view words, std::string_view help, bool on = false) const;

    /// Calls `make` only when `key` has changed.
    template <class Make>
    const auto& kept(const std::string& id, double key, Make make) {
        StepCache::Entry& entry = cache_.entries[id];
        if (entry.key != key) {
            entry = {key, make()};
        }
        return std::any_cast<const std::invoke_result_t<Make>&>(entry.value);
    }

    /// Likewise. The picture is square, and is cropped to fill the box.
    void picture(ImRect box, const std::string& id, double key,
                 const std::function<Picture()>& make, Look look = Look::smooth);

    /// A whole map, made on the generator's thread. Returns what is shown, if anything is yet.
    const PaneImage* map(ImRect box, const std::string& id, const Recipe& recipe,
                         std::string_view product = "shaded", bool with_heights = false);

private:
    Navigator& navigator_;
    StepCache& cache_;
    ui::MapPanes& maps_;
    const std::string seed_ = navigator_.seed();
    glm::dvec2 point_ = navigator_.slider();
    int drags_ = 0;
};

/// What a step of the course shows. A figure keeps no state: it follows from the seed and the
/// slider.
struct Figure {
    std::string_view step;
    void (*draw)(Slide&, ImRect);
    Working (*working)(Slide&) = nullptr;
};

// Each lesson has a file of its own.
std::vector<Figure> curve_figures();
std::vector<Figure> lattice_figures();
std::vector<Figure> layers_figures();
std::vector<Figure> biomes_figures();
std::vector<Figure> noises_figures();
std::vector<Figure> landscape_figures();

} // namespace strata::lessons
