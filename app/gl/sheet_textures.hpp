#pragma once

#include "gl/handles.hpp"
#include "state/generator/request.hpp"

namespace strata::gl {

/// A sheet on the graphics card: its picture on texture unit 0, its heights on unit 1.
class SheetTextures {
public:
    /// Uploads the sheet, unless it is the one from last time.
    void bind(const std::shared_ptr<const Sheet>& sheet);

private:
    Texture picture_;
    Texture heights_;
    std::shared_ptr<const Sheet> uploaded_;
};

} // namespace strata::gl
