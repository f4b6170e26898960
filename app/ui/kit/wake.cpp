#include "ui/kit/wake.hpp"

#include "platform/screen.hpp"

namespace strata::ui {

void wake_window() {
    platform::wake();
}

} // namespace strata::ui
