// The man page and docs/command-line.md take their options from the program.

#include <fmt/ranges.h>

#include "cli/options.hpp"
#include "outputs/print/print_table.hpp"
#include "support/export_support.hpp"

#ifdef STRATA_HAS_PRINT
namespace strata::test {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// "Recipe", "Export" or "Window".
std::string section_of(const OptionHelp& option) {
    return option.group == "Recipe" || option.group == "Window" ? option.group : "Export";
}

std::string usage_of(const OptionHelp& option) {
    return replaced(option.flags, ",", ", ") +
           (option.placeholder.empty() ? "" : " " + option.placeholder);
}

std::string outputs_in_markdown() {
    std::string text = "\n## Outputs\n\nAn output refuses the options of any group that is not in "
                       "its row, but for Any.\n\n"
                       "| output | holds | groups of options |\n|---|---|---|\n";
    for (const Output& output : program_outputs()) {
        std::vector<std::string> groups;
        std::ranges::transform(output.groups, std::back_inserter(groups), group_title);
        const std::string name = output.is_folder()
                                     ? "--target " + output.name
                                     : fmt::to_string(fmt::join(output.extensions, "`, `"));
        const bool needs_page =
            output.takes(Group::page) &&
            &output_for({}, "a" + output.extensions[0], program_outputs()) != &output;
        text += fmt::format("| `{}`{} | {} | {} |\n", name,
                            needs_page ? " with `--page`, `--dpi`, `--title` or `--units`" : "",
                            output.holds, fmt::join(groups, ", "));
    }
    return text;
}

std::string options_in_markdown() {
    std::string text;
    OptionHelp last;
    for (const OptionHelp& option : option_help()) {
        const bool grouped = section_of(option) == "Export";
        if (text.empty() || section_of(option) != section_of(last)) {
            text +=
                fmt::format("\n## {} options\n\n{}| option | meaning |\n{}|---|---|\n",
                            section_of(option), grouped ? "| group " : "", grouped ? "|---" : "");
        }
        text += grouped ? fmt::format("| {} ", option.group != last.group ? option.group : "") : "";
        text += fmt::format("| `{}` | {} |\n", replaced(usage_of(option), "|", "\\|"),
                            replaced(option.help, "*", "\\*"));
        last = option;
    }
    return text + outputs_in_markdown() + "\n";
}

std::string options_in_roff() {
    std::string text;
    std::string section;
    for (const OptionHelp& option : option_help()) {
        if (std::exchange(section, section_of(option)) != section_of(option)) {
            text += fmt::format(".SH {} OPTIONS\n", section == "Recipe"   ? "RECIPE"
                                                    : section == "Export" ? "EXPORT"
                                                                          : "WINDOW");
        }
        text += replaced(fmt::format(".TP\n.B {}\n\\&{}.\n", usage_of(option), option.help), "-",
                         "\\-");
    }
    text += ".SH OUTPUTS\n";
    for (const Output& output : program_outputs()) {
        text += fmt::format(".TP\n.B {}\nIt holds {}.\n", output.noun(), output.holds);
    }
    return text;
}

/// The lines between the page's two marks.
void expect_current(const std::filesystem::path& page, const std::string& made) {
    std::string text = read_file(page);
    const std::size_t start =
        text.find('\n', text.find("scripts/remake-docs writes from here")) + 1;
    const std::size_t length = text.rfind('\n', text.find("to here", start)) + 1 - start;
    if (std::getenv("STRATA_REMAKE_DOCS") != nullptr) {
        write_file(page, text.replace(start, length, made));
        return;
    }
    EXPECT_EQ(text.substr(start, length), made) << "run scripts/remake-docs";
}

TEST(CommandLine, TheReferencePageAndTheManPageMatchTheTables) {
    expect_current(STRATA_SOURCE_DIR "/docs/command-line.md", options_in_markdown());
    expect_current(STRATA_SOURCE_DIR "/assets/unix/strata.1", options_in_roff());
}

} // namespace
} // namespace strata::test
#endif
