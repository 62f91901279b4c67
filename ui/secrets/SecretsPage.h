#pragma once

#include "host/runtime/SecretArguments.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace qd {

class Table;

/// Where a person enters the passwords and keys that plugins' actions need. They are never shown again.
class SecretsPage : public QWidget {
    Q_OBJECT

public:
    SecretsPage();

    void showSecrets(const QList<SecretListing>& listings, MasterKey::Home keyHome);

signals:
    void shown();
    void setRequested(const qd::SecretSlot& slot, const QString& secret);
    void forgetRequested(const QString& slotId);

private:
    void showEvent(QShowEvent*) override { emit shown(); }

    const SecretListing* selected() const;
    void updateControls();

    QList<SecretListing> m_listings;
    Table* m_table;
    QLabel* m_destination;
    QLineEdit* m_secret;
    QPushButton* m_save;
    QPushButton* m_forget;
    QLabel* m_keyHome;
};

} // namespace qd
