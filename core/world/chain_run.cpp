#include "world/chain_run.hpp"

#include "base/parallel.hpp"
#include "noise/sample.hpp"

namespace strata {
namespace {

struct Needs {
    std::string_view name;
    const Fbm* noise = nullptr;
    bool height = false;
    bool keeping = false;
};

Needs needs_of(const Step& step) {
    return std::visit(
        []<class T>(const T& one) {
            Needs needs{T::name};
            needs.height = requires {
                T::reads_height;
            };
            needs.keeping = requires {
                T::costly;
            };
            if constexpr (requires { one.noise; }) {
                needs.noise = &one.noise;
            }
            return needs;
        },
        step);
}

void apply_step(const Step& step, Grid<float>& values, const Site& site) {
    std::visit([&](const auto& one) { one.apply(values, site); }, step);
}

} // namespace

Made<Grid<float>> ChainRun::run(const Chain& chain, const Region& region, const Job& job,
                                const HeightSource& height, const Observer& observer) {
    kept_.resize(std::max(kept_.size(), chain.size()));
    Made<Grid<float>> before;
    Chain steps;
    std::vector<Site> sites;
    std::vector<std::uint64_t> inputs;
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const Needs needs = needs_of(steps.emplace_back(chain[index]));
        const auto read = [&](Made<Grid<float>> input) {
            inputs.push_back(input.revision);
            return input.result;
        };
        Site& site = sites.emplace_back(Site{region, job});
        if (needs.noise != nullptr) {
            site.noise = read(kept_[index].noise.update({*needs.noise, region}, [&](auto& out) {
                sample(*needs.noise, region, out, job);
            }));
        }
        site.height = needs.height ? read(height()) : nullptr;
        // A stroke changes its own step, and none of those before.
        if (!needs.keeping && index + 1 < chain.size() &&
            !std::holds_alternative<Retouched>(chain[index + 1])) {
            continue;
        }
        const Grid<float>* start = read(before);
        before = kept_[index].grid.update({steps, region, inputs}, [&](Grid<float>& out) {
            out.resize(region.width, region.height);
            if (start != nullptr) {
                copy_rows(*start, out, job);
            }
            for (std::size_t i = 0; i < steps.size(); ++i) {
                apply_step(steps[i], out, sites[i]);
                if (observer) {
                    observer(needs_of(steps[i]).name, out);
                }
            }
        });
        steps.clear();
        sites.clear();
        inputs.clear();
    }
    return before;
}

Grid<float> run_once(const Chain& chain, const Region& region, const Job& job,
                     const Grid<float>* height) {
    Grid<float> values(region.width, region.height);
    run_over(chain, values, region, job, height);
    return values;
}

void run_over(std::span<const Step> steps, Grid<float>& values, const Region& region,
              const Job& job, const Grid<float>* height) {
    Grid<float> noise;
    for (const Step& step : steps) {
        if (const Fbm* fbm = needs_of(step).noise) {
            sample(*fbm, region, noise, job);
        }
        apply_step(step, values, {region, job, &noise, height});
    }
}

} // namespace strata
