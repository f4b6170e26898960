#include "world/chain_run.hpp"

#include "base/parallel.hpp"
#include "noise/sample.hpp"
#include "world/replaced_land.hpp"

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
    // Only one who explains a pixel wants to see the steps that erosion replaces.
    const std::size_t replaced = region.width > 1 || region.height > 1 ? replaced_steps(chain) : 0;
    Chain steps(chain.begin(), chain.begin() + static_cast<std::ptrdiff_t>(replaced));
    std::vector<Site> sites;
    std::vector<std::uint64_t> inputs;
    for (std::size_t index = replaced; index < chain.size(); ++index) {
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
            if (start != nullptr) {
                copy_rows(*start, out, job);
            } else {
                out.resize(region.width, region.height);
                if (replaced > 0) {
                    run_beyond_edges(std::span(chain).first(replaced + 1), out, region, job);
                }
            }
            const std::span own = std::span(steps).last(sites.size());
            for (std::size_t i = 0; i < own.size(); ++i) {
                apply_step(own[i], out, sites[i]);
                if (observer) {
                    observer(needs_of(own[i]).name, out);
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
    Grid<float> values;
    values.resize_for_overwrite(region.width, region.height);
    fill_all(values.samples(), 0.0F, job);
    run_over(chain, values, region, job, height);
    return values;
}

void run_over(std::span<const Step> steps, Grid<float>& values, const Region& region,
              const Job& job, const Grid<float>* height) {
    if (const std::size_t replaced = replaced_steps(steps); replaced > 0) {
        run_beyond_edges(steps.first(replaced + 1), values, region, job);
        steps = steps.subspan(replaced);
    }
    Grid<float> noise;
    for (const Step& step : steps) {
        if (const Fbm* fbm = needs_of(step).noise) {
            sample(*fbm, region, noise, job);
        }
        apply_step(step, values, {region, job, &noise, height});
    }
}

} // namespace strata
