#pragma once

#include "ui/forms/Form.h"

namespace qd {

/// The fields of the action at `block`, made from its declaration.
void addArgumentFields(QVBoxLayout& layout, const Fields& fields, const Place& block);

/// The step at `block`, which a draft always holds in a form that can be read.
Block blockAt(const Draft& draft, const Place& block);

} // namespace qd
