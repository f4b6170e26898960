#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "state/export/export_form.hpp"
#include "state/tasks/background.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::ui {

/// A sheet or a projection as it will be exported, drawn on a thread of its own. The last one stays
/// in sight until the next is ready.
class DrawnPreview {
public:
    DrawnPreview() = default;
    DrawnPreview(const DrawnPreview&) = delete;
    DrawnPreview& operator=(const DrawnPreview&) = delete;
    ~DrawnPreview() { cancel_ = true; }

    void show(MapPanes& maps, const Recipe& recipe, const ExportForm& form, ImVec2 size);

private:
    void take_result();

    std::optional<ExportForm> drawn_;
    std::shared_ptr<const Plan> plan_;
    std::shared_ptr<gl::Texture> texture_;
    ImVec2 pixels_;
    std::atomic<bool> cancel_ = false;
    std::optional<Background<Picture>> work_;
};

} // namespace strata::ui
