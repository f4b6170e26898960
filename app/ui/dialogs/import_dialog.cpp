#include "ui/dialogs/import_dialog.hpp"

#include <map>

#include "base/text.hpp"
#include "import/import.hpp"
#include "ui/kit/basics.hpp"
#include "ui/kit/text_field.hpp"

namespace strata::ui {
namespace {

/// Where a message names an option, the dialog has a field for it.
std::string with_field_names(std::string message) {
    for (const ImportFlag& flag : import_flags()) {
        const std::string_view name = flag.name;
        if (const std::size_t at = message.find(name); at != std::string::npos) {
            message.replace(at, name.size(), fmt::format("“{}” as", flag.label));
        }
    }
    return message;
}

std::string news_of_import(const Heightmap& map) {
    const Levels& levels = map.picture->levels;
    std::string news = fmt::format("Imported {}×{} heights", levels.width(), levels.height());
    if (map.ground) {
        news += fmt::format(" of {} × {} km", short_number(map.ground->width / 1000),
                            short_number(map.ground->height / 1000));
    }
    if (map.metres) {
        news += fmt::format(", from {:.0f} to {:.0f} m", map.metres->least, map.metres->most);
    }
    for (const std::string& remark : map.remarks) {
        news += ".\nIt " + with_field_names(remark);
    }
    return news + ".";
}

class ImportDialog {
public:
    ImportDialog(std::vector<std::filesystem::path> files, std::function<void(ImportWork)> start)
        : files_(std::move(files)), start_(std::move(start)) {}

    bool operator()() {
        const bool tiles = files_.size() > 1;
        paragraph(to_text(files_.front().filename()) +
                      (tiles ? fmt::format(" and {} more", files_.size() - 1) : ""),
                  colors().text, theme().bold);
        paragraph(tiles ? "Tiles of elevation data become one map, each in its place."
                        : "A heightmap becomes the ground just as it is. A sketch is a rough "
                          "guide: black is sea, grey is land and white is mountains.");
        ImGui::Spacing();
        if (fold("Metres, crop and more")) {
            draw_fields();
        }
        if (!fault_.empty()) {
            paragraph(fault_, colors().warning);
        }
        const int pressed = tiles ? button_row({"Import", "Cancel"})
                                  : button_row({"Heightmap", "Sketch", "Cancel"});
        try {
            if (pressed == 0) {
                start_(as_heightmap());
            } else if (pressed == 1 && !tiles) {
                start_(as_sketch());
            }
        } catch (const Error& error) {
            fault_ = error.what();
            return true;
        }
        return pressed < 0;
    }

private:
    void draw_fields() {
        for (const ImportFlag& flag : import_flags()) {
            if (flag.only_raw && !is_raw(files_.front())) {
                continue;
            }
            ImGui::AlignTextToFramePadding();
            text(flag.label, colors().faint);
            tooltip(flag.help);
            ImGui::SameLine(em(7));
            ImGui::SetNextItemWidth(room().x);
            ImGui::PushID(flag.name);
            text_field("##value", typed_[flag.name], 0, flag.hint);
            ImGui::PopID();
        }
    }

    [[nodiscard]] ImportOptions options() {
        ImportOptions options{.reduces = true};
        for (const ImportFlag& flag : import_flags()) {
            if (const std::string words = canonical(typed_[flag.name]); !words.empty()) {
                flag.read(options, words);
            }
        }
        return options;
    }

    ImportWork as_heightmap() {
        return [files = files_, options = options()](Recipe& recipe, const Job& job) {
            try {
                const Heightmap map = read_heightmap(files, {options, job});
                take_heightmap(recipe, map, job);
                return news_of_import(map);
            } catch (const Error& error) {
                throw Error(error.kind(), with_field_names(error.what()));
            }
        };
    }

    ImportWork as_sketch() {
        return [file = files_.front(), options = options()](Recipe& recipe, const Job& job) {
            take_sketch(recipe, read_sketch(file, {options, job}));
            return "Made land from " + to_text(file.filename());
        };
    }

    std::vector<std::filesystem::path> files_;
    std::function<void(ImportWork)> start_;
    std::map<std::string, std::string> typed_;
    std::string fault_;
};

} // namespace

void show_import(Dialogs& dialogs, std::vector<std::filesystem::path> files,
                 std::function<void(ImportWork)> start) {
    dialogs.open("Import a picture", 30, ImportDialog(std::move(files), std::move(start)));
}

} // namespace strata::ui
