#pragma once

#include "gl/handles.hpp"
#include "ui/kit/imgui_compat.hpp"

namespace strata::ui {

inline ImTextureID texture_id(const gl::Texture& texture) {
    return reinterpret_cast<ImTextureID>(std::uintptr_t{texture.get()}); // NOLINT(*-int-to-ptr)
}

} // namespace strata::ui
