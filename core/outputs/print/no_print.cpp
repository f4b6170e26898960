#include "outputs/output_table.hpp"
#include "outputs/print/print_table.hpp"

namespace strata {

const std::vector<Output>& program_outputs() {
    return library_outputs();
}

Picture sheet_preview(const ExportRequest& /*request*/, const Plan& /*plan*/, int /*longest*/,
                      const Job& /*job*/) {
    return {};
}

} // namespace strata
