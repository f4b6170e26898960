#pragma once

// Plain loops are compiled for the oldest processors. Through `with_wide_vectors`, the compiler
// also makes them for AVX2 and AVX-512. The bits are the same, since nothing is fused.

#include "base/parallel.hpp"
#include "base/simd.hpp"

namespace strata {

#if defined(__GNUC__) && defined(__x86_64__)

[[gnu::target("avx2"), gnu::flatten]] void with_avx2(const auto& body) {
    body();
}

[[gnu::target("avx512f,avx512vl,avx512dq,avx512bw"), gnu::flatten]] void
with_avx512(const auto& body) {
    body();
}

void with_wide_vectors(const auto& body) {
    switch (x86_vector_bits()) {
    case 512: return with_avx512(body);
    case 256: return with_avx2(body);
    default: return body();
    }
}

#else

void with_wide_vectors(const auto& body) {
    body();
}

#endif

/// As `for_each_row`, for a body that is one or two plain loops along the row.
void for_each_wide_row(int width, int height, const Job& job, const auto& body) {
    for_each_row(width, height, job, [&](int y) { with_wide_vectors([&] { body(y); }); });
}

/// Calls `body(cell)` for the cells of any grid, by SIMD on the job's threads.
void for_cells(const Grid<float>& grid, const Job& job, const auto& body) {
    for_each_batch(grid.samples().size(), job, [&](std::size_t first, std::size_t end) {
        with_wide_vectors([&] {
            const auto own_body = body;
            for (int cell = static_cast<int>(first), last = static_cast<int>(end); cell < last;
                 ++cell) {
                own_body(cell);
            }
        });
    });
}

/// What `rule` makes of the two values in each cell.
Grid<float> combined(const Grid<float>& one, const Grid<float>& other, const Job& job,
                     const auto& rule) {
    Grid<float> out;
    out.resize_for_overwrite(one.width(), one.height());
    for_cells(out, job, [rule, a = one.row(0), b = other.row(0), to = out.row(0)](int cell) {
        to[cell] = rule(a[cell], b[cell]);
    });
    return out;
}

} // namespace strata
