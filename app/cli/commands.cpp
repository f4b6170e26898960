#include "cli/commands.hpp"

#include <algorithm>
#include <cstdio>

#include "base/fail.hpp"
#include "base/parallel.hpp"
#include "base/simd.hpp"
#include "cli/interrupt.hpp"
#include "cli/many_seeds.hpp"
#include "cli/progress_bar.hpp"
#include "export/write_export.hpp"
#include "outputs/print/print_table.hpp"
#include "recipe/file/recipe_text.hpp"
#include "world/planner.hpp"

namespace strata {
namespace {

void print(const std::string& text) {
    if (std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0) {
        fail("cannot write to standard output");
    }
}

void export_each_seed(const Options& options, const Job& job, std::vector<std::string>& warnings) {
    const std::vector<std::filesystem::path> places =
        options.seeds.empty() ? std::vector{options.output} : places_for_seeds(options);
    const auto count = static_cast<double>(places.size());
    for (int index = 0; index < std::ssize(places); ++index) {
        const Recipe recipe =
            options.seeds.empty() ? options.recipe : options.with_seed(options.seeds[index]);
        DiskStore disk(options.inputs);
        ExportRequest request =
            parse_export(recipe, options.exporting, places[index], program_outputs());
        request.bakery = options.planner->bakery();
        const auto plan =
            write_export(request, disk, part_of(job, index / count, (index + 1) / count), warnings);
        // Of many processes that write a tile each, one is enough to say it.
        if (options.exporting.tile.value_or(0) == 0) {
            add_warnings_of(*plan, options, warnings);
        }
    }
}

/// Returns the warnings, to be printed once the progress bar is gone.
std::vector<std::string> export_with_progress(const Options& options) {
    std::vector<std::string> warnings;
    const InterruptGuard guard;
    use_simd(options.simd);
    ProgressBar bar;
    const Job job{options.threads, &InterruptGuard::raised(),
                  [&](double share) { bar.show(share); }};
    (options.side_by_side ? export_seed_grid : export_each_seed)(options, job, warnings);
    return warnings;
}

void run_export(const Options& options) {
    for (const std::string& warning : export_with_progress(options)) {
        std::fprintf(stderr, "strata: warning: %s\n", warning.c_str());
    }
}

} // namespace

int run_command_line(int argc, const char* const* argv,
                     const std::function<void(const Options&)>& explore,
                     const std::function<void(const std::string&)>& on_failure) {
    const auto complain = [&](std::string message, int status) {
        std::ranges::replace_if(
            message, [](unsigned char letter) { return letter < ' '; }, ' ');
        std::fprintf(stderr, "strata: %s\n", message.c_str());
        if (on_failure) {
            on_failure(message);
        }
        return status;
    };
    try {
        const Options options = parse_options(argc, argv);
        if (!options.remarks.empty()) {
            std::fprintf(stderr, "strata: %s\n", options.remarks.c_str());
        }
        if (!options.left_out.empty()) {
            std::fprintf(stderr, "strata: warning: %s\n", options.left_out.c_str());
        }
        switch (options.command) {
        case Options::Command::explore: explore(options); break;
        case Options::Command::export_map: run_export(options); break;
        case Options::Command::print_recipe: print(format_recipe(options.recipe)); break;
        case Options::Command::print_text: print(options.text); break;
        }
        return 0;
    } catch (const Error& error) {
        return complain(error.what(), error.kind() == Error::Kind::input ? 2 : 1);
    } catch (const std::bad_alloc&) {
        return complain("out of memory", 1);
    } catch (const std::exception& error) {
        return complain(error.what(), 1);
    }
}

} // namespace strata
