#pragma once

// A zlib stream (RFC 1950) from pieces that are compressed apart, and so in parallel.

#include <cstdint>
#include <span>
#include <vector>

#include "strata/job.hpp"

namespace strata {

/// Replaces `out` by deflate blocks that end on a whole byte, and returns the bytes' Adler-32.
std::uint32_t deflate_piece(std::span<const std::uint8_t> bytes, std::vector<std::uint8_t>& out);

/// The bytes that go before and after the pieces.
class ZlibFrame {
public:
    static std::vector<std::uint8_t> header();
    /// Call this for each piece, in order.
    void add(std::uint32_t checksum, std::size_t length);
    [[nodiscard]] std::vector<std::uint8_t> trailer() const;

private:
    std::uint32_t checksum_ = 1;
};

/// A whole stream at once.
std::vector<std::uint8_t> zlib_stream(std::span<const std::uint8_t> bytes, const Job& job);

void append_big_endian(std::vector<std::uint8_t>& bytes, std::uint32_t number);

} // namespace strata
