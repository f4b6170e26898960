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
};

/// Halves round away from zero, as at school. The minus is a true one, and no zero has it.
std::string decimals(double number, int count = 3);

/// t, and the lerp from `a` to `b` by it. `fade` is linear or cosine.
std::array<Sum, 2> fade_working(Interpolation fade, double a, double b, double alpha);

/// Perlin noise at `p` in the cell whose top left corner is (0, 0).
struct PerlinWorking {
    PerlinWorking(const textbook::Lattice& lattice, glm::dvec2 p);

    /// Top left, top right, bottom left, bottom right.
    std::array<Sum, 4> dots;
    /// s and t
    std::array<Sum, 2> fades;
    /// top, bottom and their blend
    std::array<Sum, 3> lerps;
    Sum value;
};

/// A product for each layer, the coarsest first, and then their sum.
std::vector<Sum> classic_working(const std::vector<float>& layers);

} // namespace strata::lessons
