// Compiles the styles' painters once for each instruction set, and picks among them.

#include "products/styles/styles.hpp"

#include "products/styles/atlas_scales.hpp"
#include "products/styles/shadows.hpp"
#include "products/styles/shores.hpp"
#include "products/styles/symbols.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "products/styles/styles.cpp"
#include <hwy/foreach_target.h>
// clang-format on

#include "products/styles/atlas-inl.hpp"
#include "products/styles/glyphs-inl.hpp"
#include "products/styles/ink-inl.hpp"
#include "products/styles/satellite-inl.hpp"

#if HWY_ONCE
namespace strata {

HWY_EXPORT(paint_atlas_by_lanes);

void paint_atlas(const Map& map, const Sampling& sampling, Picture& out) {
    HWY_DYNAMIC_DISPATCH(paint_atlas_by_lanes)(map, sampling, out);
}

HWY_EXPORT(draw_symbols_by_lanes);

void draw_symbols(const Drawings& drawings, bool with_relief, Inks inks, Block& block) {
    HWY_DYNAMIC_DISPATCH(draw_symbols_by_lanes)(drawings, with_relief, inks, block);
}

HWY_EXPORT(paint_ink_by_lanes);

void paint_ink(const Map& map, const Sampling& sampling, Picture& out) {
    HWY_DYNAMIC_DISPATCH(paint_ink_by_lanes)(map, sampling, out);
}

HWY_EXPORT(paint_satellite_by_lanes);

void paint_satellite(const Map& map, const Sampling& sampling, Picture& out) {
    HWY_DYNAMIC_DISPATCH(paint_satellite_by_lanes)(map, sampling, out);
}

} // namespace strata
#endif
