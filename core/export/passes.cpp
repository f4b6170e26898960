#include "export/passes.hpp"

#include <map>
#include <mutex>
#include <tuple>

#include "base/parallel.hpp"

namespace strata {
namespace {

/// macOS lets a process open 256.
constexpr std::size_t most_open_files = 200;
constexpr std::size_t most_files_a_pass = 64;

void write_pass(const Pass& pass, const ExportFiles& files, const Plan& plan, Store& store,
                const Job& job) {
    std::vector<Sink*> sinks;
    std::vector<StripeWriter> writers;
    for (const std::size_t index : pass) {
        sinks.push_back(&store.open(files[index].path));
        if (const std::optional<StreamedFile>& streamed = files[index].streamed;
            streamed && pass.size() > 1) {
            writers.push_back(streamed->start(plan, *sinks.back()));
        }
    }
    if (writers.empty()) {
        files[pass.front()].write(plan, *sinks.front(), job);
    } else {
        write_stripes(writers, job);
    }
    std::ranges::for_each(sinks, &Sink::close);
}

/// A small tile has too few stripes to keep the threads busy, so several are made at once.
int passes_at_once(const std::vector<Pass>& passes, const ExportFiles& files, const Job& job) {
    constexpr std::int64_t small = 1 << 21;
    // A terrain that is not cut into tiles has up to three.
    constexpr int fewest = 4;
    const auto sampled = std::ranges::count_if(
        passes, [&](const Pass& pass) { return files[pass.front()].samples > 0; });
    if (files.front().samples > small || sampled < std::max(thread_count(job), fewest)) {
        return 1;
    }
    const std::size_t open = std::ranges::max(passes, {}, std::ranges::size).size();
    return std::min(thread_count(job), static_cast<int>(most_open_files / open));
}

} // namespace

std::vector<Pass> passes_of(const ExportFiles& files) {
    std::vector<Pass> passes;
    std::map<std::tuple<std::int64_t, std::int64_t, int, int, double, double, bool>, std::size_t>
        open;
    for (std::size_t index = 0; index < files.size(); ++index) {
        std::size_t pass = passes.size();
        if (const std::optional<StreamedFile>& streamed = files[index].streamed) {
            const Region& at = streamed->region;
            const auto [shared, fresh] = open.try_emplace(
                {at.x, at.y, at.width, at.height, at.scale, at.scale_y, streamed->bottom_up}, pass);
            if (!fresh && passes[shared->second].size() == most_files_a_pass) {
                shared->second = pass;
            }
            pass = shared->second;
        }
        passes.resize(std::max(passes.size(), pass + 1));
        passes[pass].push_back(index);
    }
    return passes;
}

void write_passes(const ExportFiles& files, const Plan& plan, Store& store, const Job& job) {
    const std::vector<Pass> passes = passes_of(files);
    double total = 0;
    for (const ExportFile& file : files) {
        total += static_cast<double>(file.samples);
    }
    std::mutex mutex;
    double done = 0;
    const auto write = [&](int index) {
        const Pass& pass = passes[index];
        const auto samples = static_cast<double>(files[pass.front()].samples * std::ssize(pass));
        double reported = 0;
        const auto report = [&](double share) {
            const std::lock_guard lock(mutex);
            done += (share - std::exchange(reported, share)) * samples;
            report_progress(job, std::min(done / total, 1.0));
        };
        write_pass(pass, files, plan, store, {job.threads, job.cancel, report});
        report(1);
    };

    const auto count = static_cast<int>(passes.size());
    if (const int at_once = passes_at_once(passes, files, job); at_once > 1) {
        parallel_for(count, {at_once, job.cancel}, write);
    } else {
        for (int index = 0; index < count; ++index) {
            write(index);
        }
    }
}

} // namespace strata
