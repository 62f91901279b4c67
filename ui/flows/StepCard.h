#pragma once

#include "ui/forms/Form.h"

namespace qd {

/// One step: a heading that says what it does, and under it the form, which is built when it is first
/// unfolded.
class StepCard : public QFrame {
    Q_OBJECT

public:
    StepCard(Fields fields, Place place, bool isUnfolded);

    /// The step last cut or copied, in any flow. Null if none.
    static Json& heldStep();

private:
    void setUnfolded(bool isUnfolded);
    void buildBody(QVBoxLayout& layout);
    void buildIf(QVBoxLayout& layout);
    void fillMenu(QMenu& menu);
    void shift(int places);

    class Heading;

    Fields m_fields;
    Place m_place;
    Heading* m_heading;
    QWidget* m_body = nullptr;
};

} // namespace qd
