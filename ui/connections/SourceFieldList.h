#pragma once

#include "host/builtins/sources/SourceReader.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace qd {

class Table;

/// What a person has typed, as a part of a variable's name.
QString wordFrom(const QString& text, const QString& fallback);

/// The fields of a source, and the values of a test's answer to make more of.
class SourceFieldList : public QWidget {
    Q_OBJECT

public:
    explicit SourceFieldList(const TextMap& fields);

    /// As `readSource` takes them.
    Result<Json> read() const;
    void showReading(const SourceReading& reading);

signals:
    void changed();

private:
    struct Line {
        QWidget* holder;
        QLineEdit* name;
        QLineEdit* pointer;
        QLabel* value;
    };

    Line addLine(const QString& name, const QString& pointer);
    void addSample(const QString& pointer);

    QVBoxLayout* m_rows;
    QList<Line> m_lines;
    Table* m_samples;
    SourceReading m_reading;
};

} // namespace qd
