#pragma once

// An export, from its options to its files:
//
//   options.hpp   text becomes `ExportOptions`, by the table of options
//   request.hpp   those are checked against their row of the table of outputs, and parsed
//   files.hpp     that row lists the files, each with the function that writes it
//   passes.hpp    the files are written, each to a `Sink`
//   store.hpp     the store that gave the sinks commits them all

#include <memory>

#include "export/store.hpp"

namespace strata {

/// Gives the plan of what it wrote. It adds a line to `warnings` for whatever it worked around.
std::shared_ptr<const Plan> write_export(const ExportRequest& request, Store& store, const Job& job,
                                         std::vector<std::string>& warnings);

} // namespace strata
