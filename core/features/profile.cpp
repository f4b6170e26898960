#include "features/profile.hpp"

#include <algorithm>
#include <functional>
#include <queue>

namespace strata::works {

Profile envelope_over(Profile profile, const Profile& rises) {
    for (std::size_t i = 1; i < profile.size(); ++i) {
        profile[i] = std::max(profile[i], profile[i - 1] - rises[i]);
    }
    for (std::size_t i = profile.size() - 1; i > 0; --i) {
        profile[i - 1] = std::max(profile[i - 1], profile[i] - rises[i]);
    }
    return profile;
}

Profile envelope_under(Profile profile, const Profile& rises) {
    std::ranges::transform(profile, profile.begin(), std::negate());
    profile = envelope_over(std::move(profile), rises);
    std::ranges::transform(profile, profile.begin(), std::negate());
    return profile;
}

// The least earth that must be moved up to a station, as a function of the level there, is convex
// and straight between its kinks. Two heaps hold those below and above its lowest stretch, and the
// rise that one step allows moves the heaps apart.
Profile graded(const Profile& ground, const Profile& rises) {
    std::priority_queue<double> below;
    std::priority_queue<double, std::vector<double>, std::greater<>> above;
    double apart = 0;
    Profile best(ground.size());
    for (std::size_t i = 0; i < ground.size(); ++i) {
        apart += rises[i];
        below.push(ground[i] + apart);
        above.push(below.top() - 2 * apart);
        below.pop();
        above.push(ground[i] - apart);
        below.push(above.top() + 2 * apart);
        above.pop();
        best[i] = std::min(std::max(ground[i], below.top() - apart), above.top() + apart);
    }
    for (std::size_t i = best.size() - 1; i > 0; --i) {
        best[i - 1] = std::clamp(best[i - 1], best[i] - rises[i], best[i] + rises[i]);
    }
    return best;
}

Profile eased(Profile profile, const Profile& along, int passes) {
    for (int pass = 0; pass < passes; ++pass) {
        double before = profile[0];
        for (std::size_t i = 1; i + 1 < profile.size(); ++i) {
            const double share = (along[i] - along[i - 1]) / (along[i + 1] - along[i - 1] + 1e-30);
            const double straight = before + (profile[i + 1] - before) * share;
            before = profile[i];
            profile[i] += (straight - profile[i]) / 2;
        }
    }
    return profile;
}

} // namespace strata::works
