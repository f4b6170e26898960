#include "ui/shell/shell.hpp"

#include "base/atomic_file.hpp"
#include "base/fail.hpp"
#include "base/text.hpp"
#include "export/store.hpp"
#include "outputs/raster/png.hpp"
#include "platform/host.hpp"
#include "state/tasks/memory.hpp"
#include "state/view/vantage.hpp"
#include "ui/kit/keyboard.hpp"
#include "ui/lessons/keys.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/explorer.hpp"

namespace strata::ui {
namespace {

Gesture gesture_of(const ViewState& view) {
    if (view.pen.is_down() || view.moving_stroke) {
        return Gesture::stroke;
    }
    const bool drags = ImGui::IsAnyItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
    return drags ? Gesture::drag : Gesture::none;
}

} // namespace

void explore(const Options& options) {
    view_named(options.view);
    if (!options.screenshot.empty() &&
        lowercase(to_text(options.screenshot.extension())) != ".png") {
        refuse("--screenshot is {}, but must end with .png", quote_path(options.screenshot));
    }
    platform::run(std::make_unique<Shell>(options));
}

Shell::Shell(const Options& options) : options_(options) {
    if (!options.lesson_words.empty()) {
        view_.lesson.words = lessons::Words(options.lesson_words);
    }
    open_place(options);
    view_.layer = document_.recipe().world.depth;
    view_.all_tools = settings_.choices["all_tools"] == "on";
    if (remembers_) {
        if (!options.file.empty()) {
            settings_.add_recent(options.file);
        }
        if (const std::string lost = document_.just_lost(); !lost.empty()) {
            notices_.warn(fmt::format("The options removed {}, which Undo brings back.", lost));
        }
        files_.note_inputs(options.inputs);
        if (!options.left_out.empty()) {
            notices_.warn(options.left_out);
        }
        if (!options.remarks.empty()) {
            notices_.tell("The import " + options.remarks + ".");
        }
        offer_recovery();
    } else {
        ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
    }
}

bool Shell::step(const platform::Events& happened) {
    // Sizes that ImGui measures take a few frames to stand still.
    constexpr int frames_before_screenshot = 3;
    for (const std::string& fault : happened.faults) {
        notices_.warn(fault);
        window_.redraw_as_after_input();
    }
    new_link_ = happened.link ? happened.link : new_link_;
    complete_frames_ = frame(window_.take(happened)) ? complete_frames_ + 1 : 0;
    if (!options_.screenshot.empty() && complete_frames_ > 0) {
        window_.redraw_in(0);
        if (complete_frames_ == frames_before_screenshot) {
            write_screenshot();
            return false;
        }
    }
    if (frames_to_picture_ > 0 && complete_frames_ > 0) {
        window_.redraw_in(0);
        if (--frames_to_picture_ == 0) {
            const ImRect screen({0, 0}, ImGui::GetIO().DisplaySize);
            files_.save_picture(
                view_.view,
                window_.capture(view_.lesson.presenting ? screen : layout_.view_area()));
        }
    }
    // What is typed while the picture is awaited is its name.
    window_.hold_keys(frames_to_picture_ > 0);
    platform::present();
    if (InterruptGuard::raised()) {
        throw Error(Error::Kind::cancelled, "cancelled"); // This keeps the recovery copy.
    }
    if (closing_) {
        recovery_.discard();
    }
    return !closing_;
}

bool Shell::frame(const Window::Events& events) {
    tasks_.collect(notices_);
    const bool was_done = generator_.done();
    const std::shared_ptr<const Snapshot> snapshot = generator_.snapshot();
    window_.set_look(settings_.light_theme, options_.ui_scale.value_or(platform::density()) *
                                                static_cast<float>(settings_.text_scale));
    platform::set_full_screen(view_.lesson.presenting && !options_.window_size);
    window_.begin_frame();
    if (files_.ask_about_proposal()) {
        window_.redraw_as_after_input();
    }
    handle(std::exchange(postponed_, {}));
    handle(events);
    follow_link();
    if (files_.follow_outside_edits()) {
        window_.redraw_as_after_input();
    }

    view_.pointing = std::exchange(view_.next_pointing, {});
    view_.favourite_seeds = settings_.favourite_seeds;
    maps_.begin_frame(snapshot, shown_recipe(*snapshot).world.size);
    Scene scene{shown_document(), view_, *snapshot, maps_, tasks_, notices_};
    const bool too_large = refuse_large_bake(shown_recipe(*snapshot));
    bool hold = too_large || held_draft_ == document_.recipe();
    // A lesson has its own use for the arrows and Space.
    begin_keyboard_focus(view_named(view_.view).kind != ViewEntry::Kind::lesson ||
                         ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
    layout_.draw(scene, action_table(), [&] { status_bar(scene, generator_.progress(), hold); });
    if (too_large && !std::exchange(hold, true)) {
        notices_.warn(bake_fault_);
    }
    held_draft_ = hold ? std::optional(document_.recipe()) : std::nullopt;
    dialogs_.draw();
    if (dialogs_.changed()) {
        window_.redraw_as_after_input();
    }
    end_keyboard_focus();
    generator_.submit({shown_recipe(*snapshot), maps_.end_frame(),
                       view_.profiling ? view_.profile : std::nullopt, hold, gesture_of(view_)});
    settle();
    window_.render();
    const bool unfinished = view_.vantage && std::exchange(view_.vantage->unfinished, false);
    return was_done && generator_.done() && !unfinished;
}

bool Shell::refuse_large_bake(const Recipe& recipe) {
    const platform::Page* page = platform::page();
    const std::string fault =
        page == nullptr
            ? ""
            : lack_of_memory("This is only a draft. The finished world", bytes_to_bake(recipe),
                             page->job_bytes, "Lower “Grid for the water”");
    if (fault != bake_fault_) {
        notices_.withdraw(std::exchange(bake_fault_, fault));
        if (!fault.empty()) {
            notices_.warn(fault);
        }
    }
    return !fault.empty();
}

Document& Shell::shown_document() {
    return view_named(view_.view).kind == ViewEntry::Kind::method ? method_.document(document_)
                                                                  : document_;
}

const Recipe& Shell::shown_recipe(const Snapshot& snapshot) {
    if (!view_.pinned_world) {
        flip_plans_ = {};
        return shown_document().recipe();
    }
    if (std::exchange(unflipped_, document_.recipe()) != document_.recipe() ||
        !view_named(view_.view).shows_own_world()) {
        view_.flipped = false;
    }
    if (snapshot.plan && !snapshot.draft) {
        flip_plans_[snapshot.plan->recipe == view_.pinned_world ? 0 : 1] = snapshot.plan;
    }
    return view_.flipped ? *view_.pinned_world : shown_document().recipe();
}

void Shell::handle(Window::Events events) {
    std::ranges::move(events.dropped, std::back_inserter(waiting_files_));
    if (dialogs_.any_open()) {
        events = {.close = events.close};
    } else {
        events.dropped = std::exchange(waiting_files_, {});
    }
    std::erase_if(events.shortcuts,
                  [&](const Shortcut& key) { return !action_for(action_table(), key); });
    const bool any = !events.shortcuts.empty() || !events.dropped.empty() || events.close;
    if (any && ImGui::GetIO().WantTextInput && ImGui::IsAnyItemActive()) {
        ImGui::ClearActiveID();
        postponed_ = std::move(events);
        window_.redraw_in(0);
        return;
    }
    for (const Shortcut& key : events.shortcuts) {
        if (const auto action = action_for(action_table(), key); action && !dialogs_.any_open()) {
            notices_.attempt(action->run);
            // Letting go of a shortcut's Alt would give the keyboard to the menus.
            ImGui::GetCurrentContext()->NavWindowingToggleLayer = false;
        }
    }
    if (!events.dropped.empty()) {
        files_.take_dropped(events.dropped);
    }
    if (events.close) {
        quit();
    }
}

/// Good news goes by itself. An error waits for a click, since nobody may have been watching.
void Shell::expire_notice() {
    const auto& notice = notices_.current;
    if (!notice) {
        return;
    }
    const double left = (notice->is_error ? 3 : 8) - notice->age.seconds();
    if (!notice->is_error) {
        window_.redraw_in(left);
    }
    if (left <= 0 && (!notice->is_error || ImGui::IsMouseClicked(ImGuiMouseButton_Left))) {
        notices_.current.reset();
    }
}

/// What follows from a frame's edits.
void Shell::settle() {
    expire_notice();
    if (tasks_.running().empty()) {
        interrupts_.reset();
    } else if (!interrupts_) {
        interrupts_.emplace();
    }
    if (std::exchange(shown_document_, document_.identity()) != document_.identity()) {
        view_.camera.fit();
        view_.pinned.reset();
        view_.muted_layers = 0;
    }
    const bool only_learns = lessons::in_lesson(view_) && !document_.unsaved();
    window_.set_title(
        (only_learns ? "Lesson: " + view_named(view_.view).title : document_.title()) +
        " – Strata");
    if (!ImGui::IsAnyItemActive()) {
        view_.pen.lift(); // A key may have changed the view in the middle of a stroke.
        view_.moving_stroke = false;
        document_.end_step();
        view_.seeds.visit(document_.recipe().world.seed);
    }
    if (!remembers_ || ImGui::IsAnyMouseDown()) {
        return;
    }
    if (!options_.window_size && !view_.lesson.presenting) {
        settings_.note_window(window_.size());
    }
    keep_place();
    settings_.choices["all_tools"] = view_.all_tools ? "on" : "";
    notices_.attempt([&] {
        document_.unsaved() ? recovery_.keep(document_.backup(), first_preset(document_))
                            : recovery_.discard();
        if (std::exchange(tried_settings_, settings_) != settings_) {
            save_settings(settings_, configuration_folder(), saved_settings_);
            tried_settings_ = saved_settings_ = settings_;
        }
    });
}

void Shell::offer_recovery() {
    const std::optional<Recovery::Leftover> leftover = recovery_.leftover();
    if (!leftover) {
        return;
    }
    const auto forget = [file = leftover->file] {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
    };
    const auto restore = [=, this] {
        document_ = leftover->document();
        recovery_.adopt(*leftover);
    };
    const platform::Page* page = platform::page();
    if (page != nullptr && page->reloaded) {
        restore();
        return;
    }
    const Backup& backup = leftover->backup;
    ask(dialogs_, "Restore your last world?",
        fmt::format(
            "Strata {}, and {} not saved.",
            page != nullptr ? "was closed" : "did not close properly",
            backup.file.empty()
                ? fmt::format("a world with the seed {} was", quote(backup.recipe.world.seed))
                : fmt::format("your changes to {} were", quote_path(backup.file.filename()))),
        {{"Restore", restore}, {"Discard", forget}, {"Not now"}});
}

void Shell::quit() {
    const auto close = [this] { files_.guard_unsaved([this] { closing_ = true; }); };
    if (tasks_.running().empty()) {
        close();
    } else {
        ask(dialogs_, tasks_.running().front().label + " is still going on",
            "Quitting cancels it, and leaves the old files as they are.",
            {{"Keep working"}, {"Quit", close}});
    }
}

void Shell::write_screenshot() {
    const Screenshot shot = window_.capture({{0, 0}, ImGui::GetIO().DisplaySize});
    protect_inputs(options_.screenshot, options_.inputs);
    AtomicFile file(options_.screenshot);
    write_png(shot.samples, shot.size, 3,
              carried_text(document_.recipe(), carry_named(options_.exporting.carry, false)), file);
    file.commit();
}

} // namespace strata::ui
