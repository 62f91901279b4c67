#pragma once

#include "ui/workspace/Draft.h"

#include <QLineEdit>

namespace qd {

/// Takes a secret straight to the secret store, and never shows it again.
///
/// It counts as being typed in from the moment it has the keyboard, so that no agent can change where the
/// secret goes while the person is away fetching it.
class SecretField : public QLineEdit {
    Q_OBJECT

public:
    /// `slot` gives its place as the step now is.
    SecretField(Draft& draft, const QString& name, std::function<SecretSlot()> slot);
    ~SecretField() override;
    Q_DISABLE_COPY_MOVE(SecretField)

private:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void save();
    void finish();
    void showState();

    Draft& m_draft;
    std::function<SecretSlot()> m_slot; ///< Empty once the step may be another.
};

} // namespace qd
