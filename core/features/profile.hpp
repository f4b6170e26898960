#pragma once

// Heights along a line. Each list has one number for each station.

#include <vector>

namespace strata::works {

using Profile = std::vector<double>;

/// The lowest profile that is nowhere below this one, and changes by no more than `rises[i]` from
/// station i − 1 to station i.
Profile envelope_over(Profile profile, const Profile& rises);
Profile envelope_under(Profile profile, const Profile& rises);

/// Of all profiles that keep to those rises, the one with the least cut and fill.
Profile graded(const Profile& ground, const Profile& rises);

/// Rounds its corners, and makes it nowhere steeper. Its ends stay.
Profile eased(Profile profile, const Profile& along, int passes);

} // namespace strata::works
