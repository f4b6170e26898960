#include "steps/step.hpp"

namespace strata {

void FromParent::apply(Grid<float>& /*values*/, const Site& /*site*/) const {}
void ParentLapse::apply(Grid<float>& /*temperature*/, const Site& /*site*/) const {}

} // namespace strata
