#include "steps/step.hpp"

namespace strata {

void FromWorld::apply(Grid<float>& /*values*/, const Site& /*site*/) const {}
void Enclosed::apply(Grid<float>& /*height*/, const Site& /*site*/) const {}
void OnRim::apply(Grid<float>& /*weight*/, const Site& /*site*/) const {}
void InProvinces::apply(Grid<float>& /*values*/, const Site& /*site*/) const {}

} // namespace strata
