#include "outputs/print/press.hpp"

namespace strata {

void start_press() {}

Picture sheet_preview(Printout /*printout*/, const Plan& /*plan*/, int /*longest*/,
                      const Job& /*job*/) {
    return {};
}

} // namespace strata
