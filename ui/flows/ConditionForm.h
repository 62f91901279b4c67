#pragma once

#include "ui/forms/Form.h"

namespace qd {

/// A comparison, or any nesting of all, any and not around several.
class ConditionForm : public QWidget {
    Q_OBJECT

public:
    /// `removable` is what goes if the person removes it; empty if it cannot go.
    ConditionForm(Fields fields, Place place, Place removable = Place());

private:
    void buildComparison(QVBoxLayout& layout, QToolButton* more);
    void buildGroup(QVBoxLayout& layout, QToolButton* more);
    void fillMenu(QMenu& menu) const;

    Fields m_fields;
    Place m_place;
    Place m_removable;
};

/// What is nested in a step or a condition, set in behind a line.
QWidget* branchOf(std::initializer_list<QWidget*> widgets);

} // namespace qd
