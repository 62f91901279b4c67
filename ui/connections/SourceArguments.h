#pragma once

#include "host/builtins/sources/Source.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace qd {

/// A line for each argument of a source: its usual value, or its secret.
class SourceArguments : public QWidget {
    Q_OBJECT

public:
    explicit SourceArguments(const Source& source);

    /// A line that goes keeps what it holds, since its name may only be half typed.
    void showOnly(const QStringList& names);
    void showSecrets(const std::function<bool(const QString& name)>& isSet);
    /// As `readSource` takes them.
    Json read() const;
    TextMap typedSecrets() const;
    void clearSecrets();

signals:
    void changed();

private:
    struct Line {
        QLabel* label;
        QLineEdit* value;
        QCheckBox* isSecret;
    };

    void addLine(const QString& name, const Source::Argument& argument);

    QGridLayout* m_grid;
    std::map<QString, Line> m_lines;
    QStringList m_shown;
};

} // namespace qd
