// The list of its own files that an export finds in a target's folder.

#include <fmt/format.h>

#include "export/store.hpp"
#include "outputs/output_table.hpp"
#include "target.hpp"

namespace strata::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr std::array exported_names = {"color.png", "height_x1_y0.raw"};
constexpr std::string_view any_contents = "as it was";

// Each line of an input is one of these, or else a line of the list:
//   file NAME   makes a file in the folder
//   link NAME   makes a link to a file outside it
//   list NAME   lists the name with the checksum that all those files have
//   force, tile set those options
std::vector<std::string> folder_seeds() {
    return {"file color.png\nlist color.png\nfile notes.txt\n",
            "file height_x0_y0.raw\nlist height_x0_y0.raw\ntile\n",
            "file height_x2_y0.raw\nlist height_x2_y0.raw\ntile\n",
            "file a.png\nlist a.png\nfile a.png.import\n0123456789abcdef a.png.import\n",
            "file Makefile\n0000000000000000 Makefile\nforce\n",
            "# A comment\nlist ../outside\nlist below/inner\nlist .\nlist .strata-files\n",
            "link color.png\nlink other.png\nlist other.png\nff color.png\n"};
}

struct FuzzedFolder {
    explicit FuzzedFolder(std::string_view input) {
        Checksum sum;
        sum.add(any_contents);
        fs::create_directories(folder / "below");
        put_file(top / "outside", any_contents);
        put_file(folder / "below/inner", any_contents);
        std::string list;
        while (!input.empty()) {
            const std::string_view line = take_until('\n', input);
            std::string_view name = line;
            const std::string_view verb = take_until(' ', name);
            if (verb == "file" || verb == "link") {
                make(std::string(name), verb == "link");
            } else if (verb == "force") {
                options.force = true;
            } else if (verb == "tile") {
                options.tile = 1;
            } else if (stays_in_scratch(line)) {
                list += verb == "list" ? fmt::format("{:016x} {}\n", sum.value(), name)
                                       : fmt::format("{}\n", line);
            }
        }
        put_file(folder / ".strata-files", list);
        std::istringstream lines(list);
        for (std::string line, name; std::getline(lines, line);) {
            if (std::uint64_t number = 0; std::istringstream(line) >> std::hex >> number >> name) {
                listed.insert(name);
                if (number == sum.value() && !links.contains(name)) {
                    users.erase(name);
                }
            }
        }
    }

    /// If Strata ever followed a line, it must still harm nothing of the tester's.
    static bool stays_in_scratch(std::string_view line) {
        return line.find('/') == std::string::npos || line == "list ../outside" ||
               line == "list below/inner";
    }

    void make(const std::string& name, bool as_link) {
        std::error_code ignored;
        if (name.size() > 100 || name.find_first_of({"/\0", 2}) != std::string::npos ||
            name.starts_with(".strata") || fs::exists(folder / name, ignored)) {
            return;
        }
        users.insert(name);
        if (as_link) {
            links.insert(name);
            fs::create_symlink("../outside", folder / name);
        } else {
            put_file(folder / name, any_contents);
        }
    }

    /// The stores' part of an export, which is all that reads the list.
    void export_into() const {
        static const Recipe recipe = tiny_recipe();
        const ExportRequest request{
            recipe, output_for(options, folder, library_outputs()), options, {}, folder};
        ExportFiles files;
        for (const char* name : exported_names) {
            files.push_back({.path = folder / name});
        }
        DiskStore store;
        store.prepare(request, files, {});
        for (const ExportFile& file : files) {
            Sink& sink = store.open(file.path);
            sink.write("new");
            sink.close();
        }
        store.commit({});
    }

    [[nodiscard]] bool is_intact(const fs::path& name) const {
        return read_from_disk(folder / name) == any_contents;
    }

    fs::path top = empty_folder();
    fs::path folder = top / "folder";
    ExportOptions options{.tiles = Size{2, 1}, .target = "unity"};
    /// The files and links for which the list has no right checksum.
    std::set<std::string> users;
    std::set<std::string> links;
    std::set<std::string> listed;
};

void export_into_folder(std::string_view input) {
    FuzzedFolder made(input);
    const auto is_exported = [](const std::string& name) {
        return std::ranges::count(exported_names, name) > 0;
    };
    bool is_done = false;
    try {
        made.export_into();
        is_done = true;
    } catch (const FilesInTheWay& error) {
        insist(!made.options.force, error.what());
        insist_on_a_cause(error.what());
    }
    const bool is_forced_out = made.options.force && std::ranges::any_of(made.links, is_exported);
    insist(is_forced_out || made.is_intact("../outside"), "a file outside the folder is changed");
    insist(made.is_intact("below/inner"), "a file in a folder below is changed");
    for (const std::string& name : made.users) {
        const bool is_listed = made.listed.contains(name);
        const bool goes_with_its_file =
            is_listed && name.ends_with(".import") && made.listed.contains(fs::path(name).stem());
        const bool may_go = made.options.force ? is_listed || is_exported(name) ||
                                                     (is_forced_out && made.links.contains(name))
                                               : is_done && goes_with_its_file;
        insist(may_go || made.is_intact(name), "a file of the user's is lost: " + name);
    }
    if (is_done && !is_forced_out) {
        made.options.force = false;
        try {
            made.export_into();
        } catch (const Error& error) {
            insist(false, fmt::format("the same export again: {}", error.what()));
        }
    }
}

} // namespace

Target folder_target() {
    return {"folder", folder_seeds, export_into_folder};
}

} // namespace strata::fuzz
