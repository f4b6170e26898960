#pragma once

// Text at its place on a map, whatever sets and draws it.

#include <functional>
#include <string>

#include "products/lettering/map_frame.hpp"
#include "products/shapes/shapes.hpp"

namespace strata::printing {

struct LineStyle {
    Color color;
    double width = 0;
    double opacity = 1;
};

struct Type {
    /// Families with commas between them, the best first.
    std::string family;
    double size = 0;
    Color color{};
    bool italic = false;
    int weight = 400;
    /// Added between letters, as a share of the size.
    double tracking = 0;
};

/// The width of a text.
using Measure = std::function<double(const std::string&, const Type&)>;

struct Words {
    /// It is centred on its place.
    struct Letter {
        std::string text;
        Point place;
        double angle;
    };

    std::string text;
    Type type;
    /// On the baseline.
    Point place;
    /// 0 starts at the place, 0.5 is centred on it, and 1 ends there.
    double anchor = 0;
    /// In degrees, anticlockwise around the place.
    double angle = 0;
    std::optional<LineStyle> halo{};
    /// Of words on a curve, which are drawn one by one.
    std::vector<Letter> letters{};

    /// Itself, or each of its letters.
    [[nodiscard]] std::vector<Words> pieces() const;
};

/// The unit vector at so many degrees anticlockwise from the right.
Point heading_at(double degrees);

/// The line through the middle of a name's small letters.
struct Arc {
    Point middle;
    double angle = 0;
    /// Degrees anticlockwise in a unit of length.
    double turn = 0;

    [[nodiscard]] Point at(double along) const;
    /// The same curve, so far above this one.
    [[nodiscard]] Arc raised(double by) const;
};

/// What words of this width and size cover along an arc.
std::vector<Capsule> footprint_of(const Arc& arc, double width, double size);
std::vector<Capsule> footprint_of(const Words& straight, double width);

/// Words along an arc. A script whose letters join stays straight; see `can_curve`.
Words set_along(const Arc& arc, const std::string& text, const Type& type, const Measure& measure);
bool can_curve(const std::string& text);

} // namespace strata::printing
