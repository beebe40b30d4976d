// Checking a pack's campaign rules before any battle reaches them.
#pragma once
#include "rules/pack.hpp"

namespace muster {

/// Reports unknown names, fields, columns, orders, procedures and tables, wherever they stand.
void check_campaign_rules(const Pack& pack, Diagnostics& diagnostics);

}  // namespace muster
