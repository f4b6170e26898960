#include "ui/dialogs/file_choice.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "platform/host.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

using platform::Path;

Path with_extension(Path file, const std::vector<std::string>& wanted) {
    if (!wanted.empty() && std::ranges::count(wanted, lowercase(to_text(file.extension()))) == 0) {
        file += wanted.front();
    }
    return file;
}

/// The system's dialog picks a folder that exists, such as the desktop, so ours is made in it.
Path place_for(const FileRequest& request, const Path& named) {
    if (!request.extensions.empty()) {
        return with_extension(named, request.extensions);
    }
    const Path name = request.start.filename();
    return named.filename() == name ? named : named / name;
}

/// The system has asked only about the file that was named.
void save_to(Dialogs& dialogs, const FileRequest& request, const Path& named) {
    const Path place = place_for(request, named);
    std::vector<Path> others = request.would_write(place);
    std::erase_if(others, [&](const Path& file) {
        std::error_code ignored;
        return file == named || !std::filesystem::exists(file, ignored);
    });
    if (others.empty()) {
        request.chosen(place);
        return;
    }
    ask(dialogs, "Replace what is there?",
        fmt::format("This replaces {}{}.", quote_path(others.front()),
                    others.size() > 1 ? fmt::format(" and {} more", others.size() - 1) : ""),
        {{"Cancel"}, {"Replace", [=] { request.chosen(place); }}});
}

} // namespace

bool ask_for_download(Dialogs& dialogs, const FileRequest& request) {
    if (platform::page() == nullptr || !request.would_write) {
        return false;
    }
    dialogs.open(
        request.title, 26,
        [request, name = to_text(request.start.filename()), wants_focus = false]() mutable {
            if (std::exchange(wants_focus, ImGui::IsWindowAppearing())) {
                ImGui::SetKeyboardFocusHere();
            }
            ImGui::SetNextItemWidth(room().x);
            text_field("##name", name, ImGuiInputTextFlags_AutoSelectAll);
            const bool usable = !name.empty() && name.size() <= 200 && !name.starts_with('.') &&
                                name.find_first_of("/\\") == std::string::npos;
            usable ? paragraph("It goes to your downloads; several files come as one zip.",
                               colors().faint)
                   : paragraph("Give a short name with no slash, and no dot at its start.",
                               colors().warning);
            const int pressed = button_row({"Download", "Cancel"});
            if (pressed == 0 && usable) {
                request.chosen(
                    with_extension(platform::page()->outbox / to_path(name), request.extensions));
                return false;
            }
            return pressed != 1;
        });
    return true;
}

bool ask_the_system(Dialogs& dialogs, const FileRequest& request) {
    const bool saves = static_cast<bool>(request.would_write);
    const std::string title =
        request.extensions.empty()
            ? fmt::format("Where to put the folder {}", quote_path(request.start.filename()))
            : request.title;
    const std::shared_future answer =
        platform::choose_files({title, request.extensions, request.start, saves,
                                static_cast<bool>(request.chosen_several)})
            .share();
    if (!answer.valid()) {
        return false;
    }
    dialogs.open(title, 26, [=, &dialogs] {
        paragraph("Choose in the window that has opened.", colors().faint);
        if (answer.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return button_row({"Cancel"}) < 0;
        }
        if (const std::vector<Path>& files = answer.get(); files.size() > 1) {
            request.chosen_several(files);
        } else if (!files.empty()) {
            saves ? save_to(dialogs, request, files.front()) : request.chosen(files.front());
        }
        return false;
    });
    return true;
}

} // namespace strata::ui
