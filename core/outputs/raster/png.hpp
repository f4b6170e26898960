#pragma once

#include "base/sink.hpp"
#include "export/raster.hpp"

namespace strata {

/// A PNG of any size, with what it carries of the recipe inside.
StripeWriter start_png(const Raster& raster, Sink& file);
void write_png(const Raster& raster, Sink& file, const Job& job);

/// A PNG of any picture in memory, such as a screenshot; rows of 8-bit samples, the top one first.
/// `recipe` is from `carried_text`.
void write_png(std::span<const std::uint8_t> samples, Size size, int channels,
               std::string_view recipe, Sink& file, const Job& job = {});

} // namespace strata
