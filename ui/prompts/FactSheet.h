#pragma once

#include "host/approvals/Question.h"

#include <QTextEdit>

namespace qd {

/// Headed tables of outside text, each value whole and literal, with hidden characters spelled out.
class FactSheet : public QTextEdit {
    Q_OBJECT

public:
    FactSheet();

    void addSection(const QString& heading, const QList<Fact>& facts);

    /// Whether it is too long to show without scrolling.
    bool overflows() const;
    QSize sizeHint() const override;

private:
    int tallest() const;
    int contentHeight() const;
};

} // namespace qd
