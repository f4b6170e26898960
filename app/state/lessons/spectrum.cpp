#include "state/lessons/spectrum.hpp"

#include <complex>
#include <numbers>

#include "state/lessons/examples.hpp"

namespace strata::lessons {
namespace {

constexpr int half_side = spectrum_side / 2;
using Line = std::array<float, spectrum_side>;

/// A square of complex numbers, as rows.
struct Waves {
    std::array<Line, spectrum_side> real{};
    std::array<Line, spectrum_side> imaginary{};
};

/// Transforms every column at once, by decimation in frequency, and turns columns into rows.
Waves transformed(Waves in) {
    for (int span = half_side; span >= 1; span /= 2) {
        for (int a = 0; a < spectrum_side; ++a) {
            if ((a & span) != 0) {
                continue;
            }
            const auto turn = std::polar(1.0F, -std::numbers::pi_v<float> * (a % span) / span);
            for (int x = 0; x < spectrum_side; ++x) {
                const float real = in.real[a][x] - in.real[a + span][x];
                const float imaginary = in.imaginary[a][x] - in.imaginary[a + span][x];
                in.real[a][x] += in.real[a + span][x];
                in.imaginary[a][x] += in.imaginary[a + span][x];
                in.real[a + span][x] = real * turn.real() - imaginary * turn.imag();
                in.imaginary[a + span][x] = real * turn.imag() + imaginary * turn.real();
            }
        }
    }
    Waves out;
    for (int row = 0; row < spectrum_side; ++row) {
        int reversed = 0;
        for (int bit = 1; bit < spectrum_side; bit *= 2) {
            reversed = 2 * reversed + ((row & bit) != 0 ? 1 : 0);
        }
        for (int x = 0; x < spectrum_side; ++x) {
            out.real[x][reversed] = in.real[row][x];
            out.imaginary[x][reversed] = in.imaginary[row][x];
        }
    }
    return out;
}

} // namespace

Grid<float> fourier_power(const Grid<float>& square) {
    Waves waves;
    for (int y = 0; y < spectrum_side; ++y) {
        std::copy_n(square.row(y), spectrum_side, waves.real[y].begin());
    }
    waves = transformed(transformed(waves));
    Grid<float> power(spectrum_side, spectrum_side);
    for (int y = 0; y < spectrum_side; ++y) {
        for (int x = 0; x < spectrum_side; ++x) {
            power(x ^ half_side, y ^ half_side) =
                std::norm(std::complex(waves.real[y][x], waves.imaginary[y][x]));
        }
    }
    return power;
}

Grid<float> spectrum_of(const Grid<float>& picture) {
    Line window;
    for (int i = 0; i < spectrum_side; ++i) {
        window[i] = textbook::cosine(static_cast<float>(i) / half_side);
    }
    Grid<float> mean(spectrum_side, spectrum_side);
    Grid<float> square(spectrum_side, spectrum_side);
    const int across = picture.width() / spectrum_side;
    for (int piece = 0; piece < across * across; ++piece) {
        for (int y = 0; y < spectrum_side; ++y) {
            const float* row =
                &picture(piece % across * spectrum_side, piece / across * spectrum_side + y);
            for (int x = 0; x < spectrum_side; ++x) {
                square(x, y) = (row[x] - 0.5F) * window[x] * window[y];
            }
        }
        const Grid<float> power = fourier_power(square);
        std::ranges::transform(mean.samples(), power.samples(), mean.samples().begin(),
                               [=](float sum, float own) { return sum + own / (across * across); });
    }
    return mean;
}

std::vector<float> ring_means(const Grid<float>& spectrum) {
    std::vector<float> means(half_side + 1);
    std::vector<float> counts(half_side + 1);
    for (int y = 0; y < spectrum_side; ++y) {
        for (int x = 0; x < spectrum_side; ++x) {
            const auto ring = std::lround(std::hypot(x - half_side, y - half_side));
            if (ring <= half_side) {
                means[ring] += (spectrum(x, y) - means[ring]) / ++counts[ring];
            }
        }
    }
    const float greatest = std::ranges::max(means);
    for (float& mean : means) {
        mean /= greatest;
    }
    return means;
}

Grid<float> noise_for_spectrum(const std::string& seed, std::optional<Noise> kind, double cell) {
    constexpr int side = 6 * spectrum_side;
    if (!kind) {
        return white_noise(seed, side);
    }
    const Octaves octaves{seed, *kind};
    return octaves.picture(octaves.layer(), side / cell, side);
}

} // namespace strata::lessons
