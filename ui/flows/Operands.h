#pragma once

#include "ui/forms/Form.h"

namespace qd {

/// How typed text becomes a value. In each, `{{name}}` by itself is that variable or input, exactly.
enum class Spelling {
    Text,
    Number,
    /// A number, true or false if it reads as one, and else text. Quotes make it text regardless.
    Any,
    /// The same, except that bare text names a variable.
    Name,
};

QString textOfOperand(const Json& operand, Spelling spelling);
Result<Json> operandFromText(const QString& text, Spelling spelling);

TextField* operandField(const Fields& fields, const QString& name, const Place& place, Spelling spelling,
                        const QString& placeholder = {});

} // namespace qd
