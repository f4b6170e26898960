#pragma once

#include "cli/interrupt.hpp"
#include "cli/options.hpp"
#include "state/document/recovery.hpp"
#include "state/generator/generator.hpp"
#include "state/readings/classic_method.hpp"
#include "ui/kit/wake.hpp"
#include "ui/shell/exports.hpp"
#include "ui/shell/files.hpp"
#include "ui/shell/layout.hpp"
#include "ui/shell/window.hpp"

namespace strata::ui {

/// Owns the explorer's parts, and passes each frame through them.
class Shell : public platform::Program {
public:
    explicit Shell(const Options& options);

    [[nodiscard]] std::optional<double> rest() const override { return window_.rest(); }
    bool step(const platform::Events& happened) override;

private:
    /// Returns whether the frame shows all that was asked for.
    bool frame(const Window::Events& events);
    void handle(Window::Events events);
    void settle();
    Document& shown_document();
    const Recipe& shown_recipe(const Snapshot& snapshot);
    /// Returns whether a page lacks the memory for it, and says so once.
    bool refuse_large_bake(const Recipe& recipe);
    void expire_notice();
    void offer_recovery();
    void quit();
    void write_screenshot();

    // In links.cpp.
    [[nodiscard]] std::string link(const Answers& answers) const;
    void open_place(const Options& options);
    void copy_link();
    void follow_link();
    void keep_place();

    // In action_table.cpp. The table is made anew each frame, so its rows say how things stand.
    std::vector<Action> action_table();
    void add_file_actions(std::vector<Action>& table);
    void add_edit_actions(std::vector<Action>& table);
    void add_seed_actions(std::vector<Action>& table);
    void add_view_actions(std::vector<Action>& table);

    const Options options_;
    /// A screenshot neither reads nor leaves settings, so it is the same for everyone.
    const bool remembers_ = options_.screenshot.empty();
    Settings settings_ = remembers_ ? load_settings(configuration_folder()) : Settings{};
    Settings saved_settings_ = settings_;
    /// A save that fails is not tried again until they change.
    Settings tried_settings_ = settings_;
    Document document_{options_.recipe, options_.file};
    MethodWorld method_;
    ViewState view_;
    Notices notices_;

    // The window outlives all that holds GL objects or wakes it.
    Window window_{options_.window_size.value_or(settings_.window),
                   options_.window_size.has_value()};
    std::optional<InterruptGuard> interrupts_;
    Generator generator_{wake_window};
    Tasks tasks_{wake_window};
    Recovery recovery_{configuration_folder(), wake_window};
    MapPanes maps_;
    WindowLayout layout_;
    Dialogs dialogs_;
    Files files_{document_, settings_, dialogs_, tasks_, notices_};
    Exports exports_{document_, settings_, files_, dialogs_, tasks_, notices_, maps_};

    /// What waits a frame, for a field that was being typed in to give up its text.
    Window::Events postponed_;
    /// Those that were dropped while a dialog was open.
    std::vector<std::filesystem::path> waiting_files_;
    std::uint64_t shown_document_ = document_.identity();
    /// The recipe whose refinement the user cancelled.
    std::optional<Recipe> held_draft_;
    std::string bake_fault_;
    /// It waits until no dialog is open.
    std::optional<std::string> new_link_;
    /// What a reload opens: the recipe, the view, a lesson's step and the answers.
    using Place = std::tuple<Recipe, std::string, std::optional<int>, Answers>;
    Place kept_place_;
    /// The document's recipe in the last frame; an edit ends a flip to the pinned world.
    Recipe unflipped_;
    /// Of the pinned world and the present one. Their bakes stay alive, so a flip is instant.
    std::array<std::shared_ptr<const Plan>, 2> flip_plans_;
    /// Counts complete frames down to a picture of the view, so that the menu has closed by then.
    int frames_to_picture_ = 0;
    /// How many in a row have shown all that was asked for.
    int complete_frames_ = 0;
    bool closing_ = false;
};

} // namespace strata::ui
