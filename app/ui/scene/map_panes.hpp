#pragma once

#include <map>
#include <vector>

#include "gl/map_renderer.hpp"
#include "gl/object_renderer.hpp"
#include "state/view/view_state.hpp"
#include "ui/kit/gl_area.hpp"
#include "ui/scene/map_labels.hpp"
#include "ui/scene/tool.hpp"

namespace strata::ui {

struct PaneSpec {
    /// The same from frame to frame, and unique among the panes in sight.
    std::string id;
    Map map;
    ImVec2 size;
    /// Written in the top left corner.
    std::string title{};
    /// Another world than the document's.
    std::optional<Recipe> variant{};
    /// A thumbnail has no overlays, and a click on it is the caller's instead of pinning a pixel.
    bool thumbnail = false;
    /// Fills the pane with the map's middle, rather than showing all of it.
    bool crop = false;
    /// In place of the view's own.
    std::optional<LayerFilter> filter{};
    /// Shows all of the map, wherever the shared camera is.
    bool whole = false;
    /// Takes four samples for a screen pixel, so that fine grain is not mistaken for coarse.
    bool smooth = false;
    /// Has the left button, in place of the hand.
    Tool* tool = nullptr;
    /// Off for a view that draws the labels itself.
    bool with_labels = true;
    /// Shows the objects, even if the view does not.
    bool with_objects = false;
    /// Shows the detail between pixels, even if the view does not.
    bool fine = false;
};

/// Magnifies the place under the pointer.
struct Loupe {
    std::string caption;
    /// The size of what is to be seen in it, in map pixels.
    double cell = 4;
};

/// Where a pane was drawn.
struct Pane {
    ImRect area;
    Viewport viewport;
    /// Pressed and released without a drag.
    bool clicked = false;

    [[nodiscard]] ImVec2 to_screen(glm::dvec2 map) const;
    [[nodiscard]] glm::dvec2 to_map(ImVec2 screen) const;
};

/// The maps on screen. A frame shows the images that are ready, and asks for those it wants.
class MapPanes {
public:
    void begin_frame(std::shared_ptr<const Snapshot> snapshot, Size map_size);
    std::vector<ImageSpec> end_frame();

    /// A map that follows the shared camera: the wheel zooms, a drag pans, a click pins.
    Pane show(const PaneSpec& spec, ViewState& view);

    /// On the pane that was shown last, for a view that edits them; see `MapLabels::draw`.
    std::vector<ImRect> draw_labels(const std::vector<Label>& labels) {
        return labels_.draw(last_sight_, labels, true);
    }
    [[nodiscard]] MapLabels& labels() { return labels_; }

    /// A picture in `area` that takes no clicks and no room, with a loupe while it is pointed at.
    void show_with_loupe(PaneSpec spec, ImRect area, const Loupe& loupe, const ViewState& view);

    /// For a view that draws an image itself. Null until a first image for that pane is ready.
    std::shared_ptr<const PaneImage> request(ImageSpec spec);
    [[nodiscard]] GlAreas& gl_areas() { return areas_; }

    /// The first pane of the last frame that was no thumbnail, with its map.
    [[nodiscard]] const std::optional<std::pair<Viewport, Map>>& main_pane() const { return main_; }

private:
    void steer(Pane& pane, const PaneSpec& spec, ViewState& view) const;
    [[nodiscard]] Viewport viewport_of(const PaneSpec& spec, ImVec2 size,
                                       const ViewState& view) const;
    /// Null, with a stand-in drawn, until a first image is ready.
    std::shared_ptr<const PaneImage> paint(const Pane& pane, const PaneSpec& spec,
                                           const ViewState& view);
    void draw_image(const std::shared_ptr<const PaneImage>& image, ImRect area,
                    const Viewport& seen, const gl::MapLook& look);
    void draw_loupe(const Pane& pane, const PaneSpec& spec, const Loupe& loupe,
                    const ViewState& view);
    void show_objects(const Pane& pane, const PaneImage& ground);

    /// Their shaders are compiled when there is first something to draw.
    std::optional<gl::MapRenderer> renderer_;
    std::optional<gl::ObjectRenderer> objects_;
    std::map<std::string, gl::ImageTextures> textures_;
    GlAreas areas_;
    MapLabels labels_;
    MapLabels::Sight last_sight_;
    std::shared_ptr<const Snapshot> snapshot_;
    Size map_size_;
    std::vector<ImageSpec> specs_;
    std::optional<std::pair<Viewport, Map>> main_;
    std::optional<std::pair<Viewport, Map>> next_main_;
};

} // namespace strata::ui
