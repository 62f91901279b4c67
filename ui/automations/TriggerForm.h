#pragma once

#include "ui/forms/Form.h"

namespace qd {

/// What starts an automation.
void addTriggerFields(QVBoxLayout& layout, const Fields& fields);

} // namespace qd
