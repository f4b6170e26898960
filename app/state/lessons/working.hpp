#pragma once

// Sums as a blackboard shows them. Each line is worked out from the digits of the lines before it,
// so a student with a calculator gets exactly what the screen says.

#include <array>
#include <string>
#include <vector>

#include "state/lessons/textbook.hpp"

namespace strata::lessons {

/// name = expression = result
struct Sum {
    std::string name;
    std::string expression;
    double result;
    int digits = 3;
};

/// Halves round away from zero, as at school. The minus is a true one, and no zero has it.
std::string decimals(double number, int count = 3);

/// With only as many decimals as it needs, up to three.
std::string brief(double number);

/// The curve through `knots` at `x`. The knots count with two decimals.
struct CurveWorking {
    CurveWorking(const textbook::Knots& knots, double x);

    Sum i;
    Sum alpha;
    /// f(x) with lerp
    Sum straight;
    /// The cosine fade, and f(x) with it
    Sum t;
    Sum eased;
};

/// Perlin noise at `p` in the cell whose top left corner is (0, 0).
struct PerlinWorking {
    PerlinWorking(const textbook::Lattice& lattice, glm::dvec2 p);

    /// Top left, top right, bottom left, bottom right.
    std::array<Sum, 4> dots;
    /// s and t
    std::array<Sum, 2> fades;
    /// top, bottom and f
    std::array<Sum, 3> lerps;
    Sum value;
};

/// A product for each octave, the coarsest first, and then their sum.
std::vector<Sum> classic_working(const std::vector<float>& values);

/// "y₃" for "y" and 3. The index runs from 0 to 6.
std::string indexed(std::string_view name, int index);

} // namespace strata::lessons
