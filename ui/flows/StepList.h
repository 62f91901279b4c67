#pragma once

#include "ui/forms/Form.h"

namespace qd {

/// The steps of a flow or a branch, each on a card, and the way to add one.
class StepList : public QWidget {
    Q_OBJECT

public:
    /// `prepare` makes whatever must exist before a first step can be put at `list`.
    StepList(Fields fields, Place list, const QString& addText, std::function<void(Json&)> prepare = {});

private:
    void openSearch();
    void append(const Json& block);

    Fields m_fields;
    Place m_list;
    std::function<void(Json&)> m_prepare;
};

} // namespace qd
