#include "outputs/raster/deflate.hpp"

#include <array>
#include <memory>

#include <isa-l/igzip_lib.h>
#include <zlib.h>

#include "base/fail.hpp"
#include "base/parallel.hpp"

namespace strata {
namespace {

/// Too large for a thread's stack.
struct Deflater {
    isal_zstream stream;
    std::array<std::uint8_t, ISAL_DEF_LVL1_DEFAULT> workspace;
};

/// Given more than 16 bytes to start with, ISA-L's x86 code hashes its stream's address in place of
/// the third, and about one piece in a thousand is packed differently from run to run.
constexpr std::size_t opening_bytes = 8;

/// Leaves the stream on a whole byte.
void deflate_more(isal_zstream& stream, std::span<const std::uint8_t> bytes) {
    stream.next_in = const_cast<std::uint8_t*>(bytes.data());
    stream.avail_in = static_cast<std::uint32_t>(bytes.size());
    if (const int status = isal_deflate(&stream); status != COMP_OK || stream.avail_out == 0) {
        fail("cannot compress {} bytes: ISA-L gave status {}", bytes.size(), status);
    }
}

} // namespace

std::uint32_t deflate_piece(std::span<const std::uint8_t> bytes, std::vector<std::uint8_t>& out) {
    const std::size_t most = 2 * bytes.size() + 1024;
    const auto room = std::make_unique_for_overwrite<std::uint8_t[]>(most);
    const auto deflater = std::make_unique_for_overwrite<Deflater>();
    isal_zstream& stream = deflater->stream;
    isal_deflate_init(&stream);
    stream.level = 1;
    stream.level_buf = deflater->workspace.data();
    stream.level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    // Filtered noise repeats little but its last few samples. Matches from farther back than 8
    // bytes are mostly chance, and cost both time and bits.
    stream.hist_bits = 3;
    stream.flush = SYNC_FLUSH;
    stream.next_out = room.get();
    stream.avail_out = static_cast<std::uint32_t>(most);
    deflate_more(stream, bytes.first(std::min(opening_bytes, bytes.size())));
    if (bytes.size() > opening_bytes) {
        deflate_more(stream, bytes.subspan(opening_bytes));
    }
    out.assign(room.get(), room.get() + stream.total_out);
    return isal_adler32(1, bytes.data(), bytes.size());
}

std::vector<std::uint8_t> ZlibFrame::header() {
    return {0x78, 0x01};
}

void ZlibFrame::add(std::uint32_t checksum, std::size_t length) {
    checksum_ = static_cast<std::uint32_t>(
        adler32_combine(checksum_, checksum, static_cast<z_off_t>(length)));
}

std::vector<std::uint8_t> ZlibFrame::trailer() const {
    std::vector<std::uint8_t> empty_final_block = {0x03, 0x00};
    append_big_endian(empty_final_block, checksum_);
    return empty_final_block;
}

std::vector<std::uint8_t> zlib_stream(std::span<const std::uint8_t> bytes, const Job& job) {
    constexpr std::size_t length = 1 << 18;
    const auto piece = [&](std::size_t i) {
        return bytes.subspan(i * length, std::min(length, bytes.size() - i * length));
    };
    const std::size_t count = (bytes.size() + length - 1) / length;
    std::vector<std::vector<std::uint8_t>> packed(count);
    std::vector<std::uint32_t> checksums(count);
    parallel_for(static_cast<int>(count), job,
                 [&](int i) { checksums[i] = deflate_piece(piece(i), packed[i]); });

    ZlibFrame frame;
    for (std::size_t i = 0; i < count; ++i) {
        frame.add(checksums[i], piece(i).size());
    }
    packed.push_back(frame.trailer());
    std::vector<std::uint8_t> stream = ZlibFrame::header();
    for (const std::vector<std::uint8_t>& part : packed) {
        stream.insert(stream.end(), part.begin(), part.end());
    }
    return stream;
}

void append_big_endian(std::vector<std::uint8_t>& bytes, std::uint32_t number) {
    for (const int shift : {24, 16, 8, 0}) {
        bytes.push_back(static_cast<std::uint8_t>(number >> shift));
    }
}

} // namespace strata
