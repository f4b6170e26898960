#pragma once

#include <any>
#include <functional>

#include "state/lessons/working.hpp"
#include "ui/lessons/navigator.hpp"
#include "ui/lessons/painter.hpp"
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

    /// While `box` is dragged, the slider follows what `setting` makes of the pointer.
    void drag(ImRect box, const std::function<SliderValue(ImVec2)>& setting);

    /// Calls `make` only when `key` has changed.
    template <class Make>
    const auto& kept(const std::string& name, double key, Make make) {
        StepCache::Entry& entry = cache_.entries[name];
        if (entry.key != key) {
            entry = {key, make()};
        }
        return std::any_cast<const std::invoke_result_t<Make>&>(entry.value);
    }

    /// Likewise. The picture is square, and is cropped to fill the box.
    void picture(ImRect box, const std::string& name, double key,
                 const std::function<Picture()>& make, Look look = Look::smooth);

    /// A whole map, made on the generator's thread. Returns the plan of what is shown, if any is.
    const Plan* map(ImRect box, const std::string& name, const Recipe& recipe,
                    std::string_view product = "shaded");

    // Each takes a line off the top of `area`.
    void heading(ImRect& area, std::string_view words, ImU32 color = colors().faint) const;
    void sum(ImRect& area, const Sum& sum, ImU32 color = colors().text, float indent = 1.3F) const;
    /// The part of `area` for so many such lines, in its middle.
    [[nodiscard]] ImRect lines(ImRect area, float number) const;

private:
    Navigator& navigator_;
    StepCache& cache_;
    ui::MapPanes& maps_;
    const std::string seed_ = navigator_.seed();
    glm::dvec2 point_ = navigator_.slider();
    int drags_ = 0;
};

} // namespace strata::lessons
