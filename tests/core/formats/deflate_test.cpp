#include <memory>
#include <random>

#include <gtest/gtest.h>
#include <zlib.h>

#include "outputs/raster/deflate.hpp"

namespace strata {
namespace {

/// Bytes that each repeat the one before, or with odds of one in `run` are drawn from `values`.
std::vector<std::uint8_t> runs_of_bytes(std::size_t length, int run, std::uint32_t values) {
    std::mt19937 random(length);
    std::vector<std::uint8_t> bytes(length);
    for (std::size_t i = 1; i < length; ++i) {
        bytes[i] =
            random() % run == 0 ? static_cast<std::uint8_t>(random() % values) : bytes[i - 1];
    }
    return bytes;
}

TEST(Deflate, ZlibReadsBackAnyBytesOfAnyLength) {
    for (const std::size_t length :
         {1, 2, 7, 8, 9, 12, 25, 300, 4097, 65535, 65536, 131070, 262145, 600000}) {
        for (const auto& [run, values] :
             {std::pair{1, 256}, {1, 1}, {1, 3}, {40, 256}, {9000, 256}}) {
            SCOPED_TRACE(testing::Message() << length << " " << run << " " << values);
            const std::vector<std::uint8_t> bytes = runs_of_bytes(length, run, values);
            const std::vector<std::uint8_t> packed = zlib_stream(bytes, {});
            std::vector<std::uint8_t> unpacked(length);
            uLongf unpacked_length = length;
            ASSERT_EQ(uncompress(unpacked.data(), &unpacked_length, packed.data(), packed.size()),
                      Z_OK);
            EXPECT_EQ(unpacked_length, length);
            EXPECT_TRUE(unpacked == bytes);
        }
    }
}

TEST(Deflate, GivesTheSameBytesWhereverItsMemoryLies) {
    // Short echoes, whose matches hang on single entries of the compressor's table.
    std::mt19937 random(1);
    std::vector<std::uint8_t> bytes;
    while (bytes.size() < 60000) {
        if (bytes.size() < 8 || random() % 4 == 0) {
            bytes.push_back(static_cast<std::uint8_t>(random()));
            continue;
        }
        const std::size_t period = 1 + random() % 8;
        for (std::size_t left = 4 + random() % 6; left > 0; --left) {
            bytes.push_back(bytes[bytes.size() - period]);
        }
    }
    const std::vector<std::uint8_t> first = zlib_stream(bytes, {});
    std::vector<std::unique_ptr<char[]>> in_the_way;
    for (int i = 0; i < 400; ++i) {
        in_the_way.push_back(std::make_unique_for_overwrite<char[]>(100'000));
        ASSERT_TRUE(zlib_stream(bytes, {}) == first) << i;
    }
}

TEST(Deflate, PacksFewValuesAndLongRunsTightly) {
    constexpr std::size_t length = 300000;
    // Sixteen values are four bits each.
    EXPECT_LT(zlib_stream(runs_of_bytes(length, 1, 16), {}).size(), length * 53 / 100);
    EXPECT_LT(zlib_stream(runs_of_bytes(length, 200, 256), {}).size(), length / 40);
}

} // namespace
} // namespace strata
