#pragma once

#include <emscripten/val.h>

namespace strata::platform {

/// The `Page` of app/page/page.js. Only the main thread may use it.
inline emscripten::val script() {
    return emscripten::val::module_property("page");
}

} // namespace strata::platform
