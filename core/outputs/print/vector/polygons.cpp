#include "outputs/print/vector/polygons.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <span>
#include <string>

#include <geos_c.h>

#include "base/fail.hpp"

namespace strata::printing {
namespace {

static_assert(sizeof(MapPoint) == 2 * sizeof(double), "GEOS copies lines as arrays of numbers");

class Geos {
public:
    struct Destroy {
        GEOSContextHandle_t context;
        void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
    };
    using Owned = std::unique_ptr<GEOSGeometry, Destroy>;

    Geos() {
        const auto note = [](const char* message, void* to) {
            *static_cast<std::string*>(to) = message;
        };
        GEOSContext_setErrorMessageHandler_r(context_, note, &error_);
    }
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;
    ~Geos() { GEOS_finish_r(context_); }

    operator GEOSContextHandle_t() const { return context_; }

    [[nodiscard]] Owned own(GEOSGeometry* geometry) const {
        if (geometry == nullptr) {
            fail("cannot make the map's shapes: {}", error_);
        }
        return {geometry, {context_}};
    }

    [[nodiscard]] Owned line(std::span<const MapPoint> points) const {
        return own(GEOSGeom_createLineString_r(
            context_, GEOSCoordSeq_copyFromBuffer_r(context_, &points[0].x,
                                                    static_cast<unsigned>(points.size()), 0, 0)));
    }

    [[nodiscard]] Owned collect(std::vector<Owned>& lines) const {
        std::vector<GEOSGeometry*> parts(lines.size());
        std::ranges::transform(lines, parts.begin(), [](Owned& part) { return part.release(); });
        return own(GEOSGeom_createCollection_r(context_, GEOS_MULTILINESTRING, parts.data(),
                                               static_cast<unsigned>(parts.size())));
    }

    [[nodiscard]] Polyline points(const GEOSGeometry* curve) const {
        Polyline all(GEOSGeomGetNumPoints_r(context_, curve));
        if (!all.empty()) {
            GEOSCoordSeq_copyToBuffer_r(context_, GEOSGeom_getCoordSeq_r(context_, curve),
                                        &all[0].x, 0, 0);
        }
        return all;
    }

private:
    GEOSContextHandle_t context_ = GEOS_init_r();
    std::string error_;
};

Polyline wound(Polyline ring, bool clockwise) {
    if ((signed_area(ring) > 0) != clockwise) {
        std::ranges::reverse(ring);
    }
    return ring;
}

std::array<double, 4> step_between(MapPoint from, MapPoint to) {
    return {from.x, from.y, to.x, to.y};
}

std::vector<ZoneBorder> simplify_borders(const std::vector<ZoneBorder>& borders, double tolerance) {
    // The ends of a piece stay. With a corner kept in every border, and two in a ring, no area can
    // close up; and GEOS is far quicker on short pieces.
    constexpr std::size_t longest_piece = 64;
    const Geos geos;
    std::vector<Geos::Owned> pieces;
    std::vector<std::size_t> owners;
    for (std::size_t owner = 0; owner < borders.size(); ++owner) {
        const std::span line(borders[owner].line);
        const std::size_t steps = line.size() - 1;
        const std::size_t count =
            std::min(steps, steps / longest_piece + (line.front() == line.back() ? 3 : 2));
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t first = steps * i / count;
            pieces.push_back(geos.line(line.subspan(first, steps * (i + 1) / count - first + 1)));
            owners.push_back(owner);
        }
    }
    const Geos::Owned fewer =
        geos.own(GEOSTopologyPreserveSimplify_r(geos, geos.collect(pieces).get(), tolerance));
    std::vector<ZoneBorder> result;
    for (int i = 0; i < std::ssize(owners); ++i) {
        const Polyline piece = geos.points(GEOSGetGeometryN_r(geos, fewer.get(), i));
        if (const ZoneBorder& owner = borders[owners[i]]; owners[i] == result.size()) {
            result.push_back({{piece.front()}, owner.left, owner.right});
        }
        result.back().line.insert(result.back().line.end(), piece.begin() + 1, piece.end());
    }
    return result;
}

std::vector<ZoneArea> enclose(const std::vector<ZoneBorder>& borders, Zone mask) {
    const Geos geos;
    std::vector<Geos::Owned> lines;
    std::map<std::array<double, 4>, Zone> zone_on_the_right;
    for (const auto& [line, left, right] : borders) {
        if (right == beyond_the_edge || (left & mask) != (right & mask)) {
            lines.push_back(geos.line(line));
            zone_on_the_right[step_between(line[0], line[1])] = right;
            zone_on_the_right[step_between(line.back(), line[line.size() - 2])] = left;
        }
    }
    const Geos::Owned net = geos.collect(lines);
    const GEOSGeometry* input = net.get();
    const Geos::Owned faces = geos.own(GEOSPolygonize_r(geos, &input, 1));
    std::vector<ZoneArea> polygons(GEOSGetNumGeometries_r(geos, faces.get()));
    for (int i = 0; i < std::ssize(polygons); ++i) {
        const GEOSGeometry* face = GEOSGetGeometryN_r(geos, faces.get(), i);
        std::vector<Polyline>& rings = polygons[i].rings;
        rings.push_back(wound(geos.points(GEOSGetExteriorRing_r(geos, face)), true));
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(geos, face); ++hole) {
            rings.push_back(wound(geos.points(GEOSGetInteriorRingN_r(geos, face, hole)), false));
        }
        for (std::size_t corner = 1; corner < rings[0].size(); ++corner) {
            const auto found =
                zone_on_the_right.find(step_between(rings[0][corner - 1], rings[0][corner]));
            if (found != zone_on_the_right.end()) {
                polygons[i].zone = found->second & mask;
                break;
            }
        }
    }
    return polygons;
}

} // namespace

const AreaMaker geos_areas = {simplify_borders, enclose};

} // namespace strata::printing
