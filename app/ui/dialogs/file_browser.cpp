#include "ui/dialogs/file_browser.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/dialogs/file_choice.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

namespace fs = std::filesystem;

class FileBrowser {
public:
    explicit FileBrowser(FileRequest request)
        : request_(std::move(request)), name_(to_text(request_.start.filename())) {
        std::error_code ignored;
        const fs::path folder = request_.start.parent_path();
        enter(fs::is_directory(folder, ignored) ? folder : fs::current_path(ignored));
    }

    bool operator()() { return replacing_.empty() ? draw_browser() : draw_question(); }

private:
    struct Item {
        bool is_file;
        std::string name;
    };

    [[nodiscard]] bool has_wanted_extension(const fs::path& file) const {
        return std::ranges::count(request_.extensions, lowercase(to_text(file.extension()))) != 0;
    }

    void enter(const fs::path& folder) {
        std::error_code problem;
        std::vector<Item> items;
        for (fs::directory_iterator it(folder, problem), end; it != end; it.increment(problem)) {
            std::error_code ignored;
            const bool is_file = !it->is_directory(ignored);
            const std::string name = to_text(it->path().filename());
            if (!name.starts_with('.') && (!is_file || has_wanted_extension(it->path()))) {
                items.push_back({is_file, name});
            }
        }
        if (problem) {
            complaint_ = fmt::format("Cannot open {}: {}", quote_path(folder), problem.message());
            return;
        }
        std::ranges::sort(items, {},
                          [](const Item& it) { return std::pair(it.is_file, lowercase(it.name)); });
        items_ = std::move(items);
        folder_ = fs::weakly_canonical(folder, problem);
        complaint_.clear();
        picked_.clear();
        marked_folder_.reset();
    }

    void pick(int index) {
        const ImGuiIO& keys = ImGui::GetIO();
        if (!request_.chosen_several || !(keys.KeyCtrl || keys.KeyShift) || picked_.empty()) {
            picked_ = {index};
        } else if (keys.KeyShift) {
            for (int i = std::min(index, *picked_.begin()); i <= index || i < *picked_.rbegin();
                 ++i) {
                picked_.insert(i);
            }
        } else if (!picked_.insert(index).second) {
            picked_.erase(index);
        }
        name_ = picked_.empty() ? "" : items_[*picked_.begin()].name;
    }

    /// Returns whether a file was double-clicked.
    bool draw_items() {
        std::optional<Item> opened;
        ImGui::PushStyleColor(ImGuiCol_ChildBg, colors().backdrop);
        begin_padded_child("items",
                           {0, std::clamp(ImGui::GetIO().DisplaySize.y - em(14), em(3), em(16))});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(items_.size()));
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                const Item& item = items_[i];
                const ImVec2 corner = ImGui::GetCursorScreenPos();
                ImGui::PushID(i);
                if (ImGui::Selectable(
                        "##item", item.name == name_ || picked_.contains(i) || marked_folder_ == i,
                        ImGuiSelectableFlags_AllowDoubleClick |
                            ImGuiSelectableFlags_DontClosePopups)) {
                    marked_folder_ = item.is_file ? std::nullopt : std::optional(i);
                    if (item.is_file) {
                        pick(i);
                    }
                    opened = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? item : opened;
                }
                ImGui::PopID();
                draw_text(corner, item.name + (item.is_file ? "" : "/"),
                          item.is_file ? colors().text : colors().accent);
            }
        }
        if (items_.empty()) {
            text("No folders or matching files here.", colors().faint);
        }
        ImGui::EndChild();
        ImGui::PopStyleColor();
        if (opened && !opened->is_file) {
            enter(folder_ / to_path(opened->name));
        }
        return opened && opened->is_file;
    }

    bool draw_browser() {
        if (chip("↑ Up", false)) {
            enter(folder_.parent_path());
        }
        ImGui::SameLine();
        const auto typed_folder = entry("##folder", to_text(folder_), room().x);
        const bool left_folder_field = ImGui::IsItemDeactivated();
        if (typed_folder) {
            enter(folder_ / to_path(*typed_folder));
        }
        const bool double_clicked = draw_items();
        caption("Name");
        ImGui::SameLine();
        if (std::exchange(wants_focus_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(room().x);
        if (text_field("##name", name_, ImGuiInputTextFlags_AutoSelectAll)) {
            picked_.clear();
            marked_folder_.reset();
        }
        if (request_.chosen_several) {
            caption(picked_.size() > 1 ? fmt::format("{} files, as one map", picked_.size())
                                       : "Ctrl or Shift and a click choose several tiles");
        }
        wants_focus_ = ImGui::IsWindowAppearing();
        if (!complaint_.empty()) {
            paragraph(complaint_, colors().warning);
        }
        const int pressed = button_row({marked_folder_ ? "Open folder" : request_.verb, "Cancel"});
        if (pressed == 0 && marked_folder_) {
            enter(folder_ / to_path(items_[*std::exchange(marked_folder_, std::nullopt)].name));
            return true;
        }
        const bool entered_folder = left_folder_field && key_pressed(ImGuiKey_Enter);
        return (pressed == 0 && !entered_folder) || double_clicked ? !choose() : pressed != 1;
    }

    /// Returns whether the browser is done.
    bool choose() {
        if (picked_.size() > 1) {
            std::vector<fs::path> files;
            std::ranges::transform(picked_, std::back_inserter(files), [&](int index) {
                return folder_ / to_path(items_[index].name);
            });
            request_.chosen_several(files);
            return true;
        }
        std::error_code ignored;
        const bool wants_folder = request_.extensions.empty();
        choice_ = folder_ / to_path(name_);
        wants_focus_ = true;
        if (wants_folder && !choice_.has_filename()) {
            choice_ = choice_.parent_path();
        }
        if (!wants_folder && fs::is_directory(choice_, ignored)) {
            enter(choice_);
            name_.clear();
            return false;
        }
        if (!wants_folder && !has_wanted_extension(choice_)) {
            choice_ += request_.extensions.front();
        }
        const fs::path needed = request_.would_write ? choice_.parent_path() : choice_;
        if (!fs::exists(needed, ignored)) {
            complaint_ = fmt::format("{} does not exist.", quote_path(needed));
            return false;
        }
        if (request_.would_write) {
            replacing_ = request_.would_write(choice_);
            std::erase_if(replacing_,
                          [&](const fs::path& file) { return !fs::exists(file, ignored); });
        }
        if (replacing_.empty()) {
            request_.chosen(choice_);
        }
        return replacing_.empty();
    }

    bool draw_question() {
        const std::string first = quote_path(replacing_.front());
        paragraph(replacing_.size() == 1
                      ? fmt::format("{} exists already. Replace it?", first)
                      : fmt::format("{} and {} more exist already. Replace them?", first,
                                    replacing_.size() - 1));
        const int pressed = button_row({"Choose another name", "Replace"});
        if (pressed == 0) {
            replacing_.clear();
        } else if (pressed == 1) {
            request_.chosen(choice_);
        }
        return pressed != 1;
    }

    FileRequest request_;
    std::string name_;
    fs::path folder_;
    std::vector<Item> items_;
    std::set<int> picked_;
    /// It was clicked once, so the button opens it.
    std::optional<int> marked_folder_;
    std::string complaint_;
    bool wants_focus_ = false;
    fs::path choice_;
    std::vector<fs::path> replacing_;
};

} // namespace

void browse(Dialogs& dialogs, FileRequest request) {
    if (ask_for_download(dialogs, request) || ask_the_system(dialogs, request)) {
        return;
    }
    std::string title = request.title;
    dialogs.open(std::move(title), 38, FileBrowser(std::move(request)));
}

} // namespace strata::ui
