#pragma once

#include <memory>

#include "products/lettering/words.hpp"

namespace strata::ui {

/// Draws words in the type of a sheet or, in a build without sheets, in the window's own.
class ScreenType {
public:
    ScreenType();
    ScreenType(const ScreenType&) = delete;
    ScreenType& operator=(const ScreenType&) = delete;
    ~ScreenType();

    double width(const std::string& text, const printing::Type& type);
    /// Into the current window.
    void draw(const printing::Words& words);
    /// Call it between frames, when no texture is waiting to be drawn.
    void forget_if_many();

private:
    struct Kept;
    std::unique_ptr<Kept> kept_;
};

} // namespace strata::ui
