#pragma once

#include "host/catalogue/Variables.h"

namespace qd {

struct VariableSearch {
    QString query; ///< Words that must all be in the name or the description, in any case.
    QString prefix;
    qsizetype limit = 0;
};

/// Gives `{variables: [{spec, value}], matched}`, by name.
void searchVariables(const Variables& variables, const VariableSearch& search,
                     std::function<void(const Json&)> done);

Json toJson(const VariableSpec& spec);

} // namespace qd
