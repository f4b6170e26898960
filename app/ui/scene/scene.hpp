#pragma once

#include "state/document/document.hpp"
#include "state/tasks/notices.hpp"
#include "state/tasks/tasks.hpp"
#include "ui/scene/map_panes.hpp"

namespace strata::ui {

/// What a panel or a view works with, for one frame.
struct Scene {
    Document& document;
    ViewState& view;
    /// What the generator has made so far; it may lag the document.
    const Snapshot& snapshot;
    MapPanes& maps;
    Tasks& tasks;
    Notices& notices;

    [[nodiscard]] Recipe& recipe() const { return document.recipe(); }
    /// The pinned world while it is flipped to.
    [[nodiscard]] const Recipe& shown_recipe() const {
        return view.flipped && view.pinned_world ? *view.pinned_world : recipe();
    }
};

} // namespace strata::ui
