#pragma once

#include <cstdint>
#include <string_view>

namespace strata {

/// An endless list of random numbers that can be read at any place: see `draw`.
using Stream = std::uint64_t;

/// The stream that a seed gives to one purpose, such as "height".
Stream stream_of(std::string_view seed, std::string_view purpose);

/// The number at `place`, which is also a stream of its own. This is SplitMix64 (Steele, Lea and
/// Flood 2014).
constexpr Stream draw(Stream stream, std::int64_t place) {
    std::uint64_t bits = stream + static_cast<std::uint64_t>(place) * 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// The number at `place`, uniform in [0, 1).
constexpr float draw_fraction(Stream stream, std::int64_t place) {
    return static_cast<float>(draw(stream, place) >> 40) * 0x1p-24F;
}

} // namespace strata
