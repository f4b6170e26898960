#pragma once

#include <map>
#include <memory>

#include "products/map.hpp"
#include "ui/kit/imgui_compat.hpp"
#include "ui/scene/screen_type.hpp"

namespace strata::ui {

/// Shows labels as a sheet of the part in sight would.
class MapLabels {
public:
    MapLabels();
    MapLabels(const MapLabels&) = delete;
    MapLabels& operator=(const MapLabels&) = delete;
    ~MapLabels();

    struct Sight {
        /// The same from frame to frame.
        std::string pane;
        std::shared_ptr<const Plan> plan;
        /// On the screen.
        printing::MapFrame frame;
        Map map;
    };

    void begin_frame();
    /// Returns the rectangle of each label, which is inverted if it is out of sight. With `all`, a
    /// ring stands for one that has given way.
    std::vector<ImRect> draw(const Sight& sight, const std::vector<Label>& labels,
                             bool all = false);

private:
    struct Placement;

    ScreenType type_;
    std::map<std::string, std::unique_ptr<Placement>> placements_;
};

} // namespace strata::ui
