#include "products/lettering/names.hpp"

#include <limits>

#include "products/lettering/positions.hpp"
#include "recipe/lists/labels.hpp"

namespace strata::printing {
namespace {

struct Manner {
    double rank;
    bool italic;
    double tracking;
    bool is_water;
};

/// In the order of `Label::Kind`.
constexpr std::array<Manner, label_kind_names.size()> manners = {{{1, false, 0.01, false},
                                                                  {2, false, 0.02, false},
                                                                  {0.8, true, 0.01, false},
                                                                  {1, false, 0.01, false},
                                                                  {1.6, false, 0.24, false},
                                                                  {1.5, true, 0.14, true},
                                                                  {0.7, true, 0.06, true},
                                                                  {1.1, true, 0.22, false},
                                                                  {0.7, true, 0.14, false}}};

const Manner& manner_of(const Label& label) {
    return manners[static_cast<int>(label.kind)];
}

class Letterer {
public:
    Letterer(LandForNames& land, const MapFrame& frame, const Look& look, double size,
             const Measure& measure)
        : land_(land), frame_(frame), look_(look), size_(size), measure_(measure) {}

    /// Names that come before a marker's own keep off it if they can.
    void expect(const Label& label, const PlacedName& name) {
        if (has_marker(label.kind)) {
            const double radius = marker_radius(label);
            expected_.take(std::array{Capsule{name.place, name.place, radius}}, name.index);
            breathing_.take(std::array{Capsule{name.place, name.place, radius + 0.6 * size_}},
                            name.index);
        }
    }

    void place(const Label& label, PlacedName& name) {
        const bool marked = has_marker(label.kind);
        const double radius = marker_radius(label);
        // Markers may touch, but neither may hide the other.
        const std::array core = {Capsule{name.place, name.place, 0.6 * radius}};
        const std::array marker = {Capsule{name.place, name.place, radius}};
        if (marked && !(cores_.is_free(core) && names_.is_free(marker))) {
            return;
        }
        Type type = type_of(label);
        const double wanted = measure_(label.name, type);
        const double fit = std::min(0.9 * frame_.box.width / std::max(wanted, 1e-9), 1.0);
        type.size *= fit;
        const NameBox box{name.place, std::max(wanted * fit, 0.1 * type.size), type.size};
        const std::optional<Arc> arc = best_of(positions_of(label, box), box, name.index);
        if (!arc) {
            return;
        }
        name.words = set_along(*arc, label.name, type, measure_);
        name.words->halo = {manner_of(label).is_water ? look_.water_halo : look_.halo,
                            0.09 * type.size + 0.04 * size_, look_.halo_opacity};
        name.footprint = footprint_of(*arc, box.width, box.size);
        names_.take(name.footprint);
        if (marked) {
            name.marker = marker_at(label.kind, name.place, size_ * letter_height(label));
            name.marker_color =
                label.kind == Label::Kind::cross ? Color{176, 32, 24} : look_.lettering;
            name.footprint.push_back(marker[0]);
            markers_.take(marker);
            cores_.take(core);
        }
    }

private:
    [[nodiscard]] Type type_of(const Label& label) const {
        const Manner& manner = manner_of(label);
        Type type = look_.name_type(size_ * letter_height(label));
        type.color = manner.is_water ? look_.water : look_.lettering;
        type.italic = manner.italic;
        // Spacing would tear apart the letters of a script that joins them.
        type.tracking = can_curve(label.name) ? manner.tracking : 0;
        return type;
    }

    [[nodiscard]] double marker_radius(const Label& label) const {
        double radius = 0;
        for (const Point& corner : marker_at(label.kind, {}, size_ * letter_height(label))) {
            radius = std::max(radius, length_of(corner));
        }
        return radius;
    }

    /// The piece of the label's line that is in sight and passes nearest to it.
    Line line_on_paper(const Label& label, const NameBox& name) {
        std::vector<Line> pieces(1);
        const Size map = land_.map();
        for (const MapPoint& place : land_.line_for(label, name.width / frame_.mm_per_pixel(map))) {
            const std::optional<Point> point = frame_.place(place, map);
            if (!point || (!pieces.back().empty() &&
                           length_of(*point - pieces.back().back()) > frame_.box.width / 2)) {
                pieces.emplace_back();
            }
            if (point) {
                pieces.back().push_back(*point);
            }
        }
        return std::ranges::min(pieces, {}, [&](const Line& piece) {
            double distance = std::numeric_limits<double>::infinity();
            for (const Point& point : piece) {
                distance = std::min(distance, length_of(point - name.place));
            }
            return distance;
        });
    }

    std::vector<Position> positions_of(const Label& label, const NameBox& name) {
        if (has_marker(label.kind)) {
            return positions_around(name, marker_radius(label), label.angle);
        }
        const bool curved = can_curve(label.name);
        std::vector<Position> positions;
        if (const Line line = line_on_paper(label, name); line.size() > 1) {
            // A coast's line is smoothed, and its capes stand out past that.
            const double gap = label.kind == Label::Kind::coast ? 0.5 : 0.18;
            positions = label.kind == Label::Kind::range
                            ? positions_like(name, line, curved)
                            : positions_beside(name, line, gap, curved);
        }
        return positions.empty() ? positions_near(name, label.angle, curved ? label.bend : 0)
                                 : positions;
    }

    [[nodiscard]] bool is_on_map(const std::vector<Capsule>& footprint) const {
        return std::ranges::all_of(footprint, [&](const Capsule& capsule) {
            const Line corners = Box{}.grown(1.1 * capsule.radius).outline();
            return std::ranges::all_of(corners, [&](Point corner) {
                return frame_.on_map(capsule.from + corner, land_.map()) &&
                       frame_.on_map(capsule.to + corner, land_.map());
            });
        });
    }

    /// The mean under a name.
    double clutter(const Arc& arc, const NameBox& name) {
        if (land_.clutter_cell() * frame_.mm_per_pixel(land_.map()) > name.size) {
            return 0;
        }
        const int steps = std::min(static_cast<int>(3 * name.width / name.size) + 1, 48);
        double sum = 0;
        for (const double up : {-0.25, 0.0, 0.3}) {
            const Arc row = arc.raised(up * name.size);
            for (int i = 0; i < steps; ++i) {
                const auto place =
                    frame_.on_map(row.at(name.width * ((i + 0.5) / steps - 0.5)), land_.map());
                sum += place ? land_.clutter(*place) : 0;
            }
        }
        return sum / (3 * steps);
    }

    std::optional<Arc> best_of(std::vector<Position> positions, const NameBox& name, int index) {
        std::ranges::stable_sort(positions, {}, &Position::cost);
        std::optional<Arc> best;
        double least = std::numeric_limits<double>::infinity();
        for (const Position& position : positions) {
            if (position.cost >= least) {
                break;
            }
            const std::vector<Capsule> footprint =
                footprint_of(position.arc, name.width, name.size);
            if (!names_.is_free(footprint) || !markers_.is_free(footprint) ||
                !is_on_map(footprint)) {
                continue;
            }
            const double cost = position.cost + 6 * clutter(position.arc, name) +
                                (expected_.is_free(footprint, index) ? 0 : 6) +
                                (breathing_.is_free(footprint, index) ? 0 : 0.7);
            if (cost < least) {
                least = cost;
                best = position.arc;
            }
        }
        return best;
    }

    LandForNames& land_;
    const MapFrame& frame_;
    const Look& look_;
    double size_;
    const Measure& measure_;
    // What is placed.
    Room names_{4 * size_};
    Room markers_{4 * size_};
    Room cores_{4 * size_};
    // All the markers in sight, alone and with some space around them.
    Room expected_{4 * size_};
    Room breathing_{4 * size_};
};

} // namespace

double name_size(const Box& map, double least) {
    return std::max(std::sqrt(map.width * map.height) / 60, least);
}

Line marker_at(Label::Kind kind, Point place, double height) {
    Line line;
    for (const auto& [x, y] : marker_outline(kind)) {
        line.push_back(place + Point{x, y} * height);
    }
    return line;
}

std::vector<PlacedName> place_names(const std::vector<Label>& labels, LandForNames& land,
                                    const MapFrame& frame, const Look& look, double size,
                                    const Measure& measure) {
    const Size map = land.map();
    Letterer letterer(land, frame, look, size, measure);
    std::vector<PlacedName> names;
    for (int i = 0; i < std::ssize(labels); ++i) {
        if (const auto place = frame.place(place_of(labels[i], map), map)) {
            names.push_back({i, *place});
            letterer.expect(labels[i], names.back());
        }
    }
    std::ranges::stable_sort(names, std::greater(), [&](const PlacedName& name) {
        return manner_of(labels[name.index]).rank * labels[name.index].size;
    });
    for (PlacedName& name : names) {
        letterer.place(labels[name.index], name);
    }
    return names;
}

} // namespace strata::printing
