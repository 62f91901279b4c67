#include "ui/forms/SecretField.h"

#include <QFocusEvent>

namespace qd {

SecretField::SecretField(Draft& draft, const QString& name, std::function<SecretSlot()> slot)
    : m_draft(draft)
    , m_slot(std::move(slot))
{
    setAccessibleName(name);
    setEchoMode(Password);
    connect(this, &QLineEdit::textEdited, this, [this] { m_draft.setTyping(this, true); });
    connect(this, &QLineEdit::returnPressed, this, &SecretField::save);
    connect(&draft, &Draft::settling, this, &SecretField::finish);
    connect(&draft, &Draft::superseded, this, [this] {
        m_slot = nullptr;
        finish();
    });
    connect(&draft, &Draft::changed, this, &SecretField::showState);
    connect(&draft.workspace(), &Workspace::secretsChanged, this, &SecretField::showState);
    showState();
}

SecretField::~SecretField()
{
    m_draft.setTyping(this, false);
}

void SecretField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    m_draft.setTyping(this, true);
}

void SecretField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason)
        finish();
}

void SecretField::save()
{
    if (m_slot && !text().isEmpty())
        m_draft.workspace().ask(&Workbench::setSecret, m_slot(), text()).send();
    clear();
}

void SecretField::finish()
{
    save();
    m_draft.setTyping(this, false);
}

void SecretField::showState()
{
    if (m_slot) {
        setPlaceholderText(m_draft.workspace().hasSecret(m_slot()) ? tr("Set. Type to replace it")
                                                                   : tr("Not set"));
    }
}

} // namespace qd
