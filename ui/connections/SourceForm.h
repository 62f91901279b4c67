#pragma once

#include "ui/workspace/Workspace.h"

class QLineEdit;
class QPlainTextEdit;

namespace qd {

class SourceArguments;
class SourceFieldList;

/// One data source. Nothing is sent until Test or Save, since a half-typed address is somebody else's.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    /// A new one has no id.
    SourceForm(Workspace& workspace, const Source& source);

    bool hasChanges() const { return m_hasChanges; }

signals:
    void changed();
    void saved(const qd::Source& source);

private:
    QString id() const;
    Result<Source> read() const;
    void noteChange();
    void showSecrets();
    void test();
    void save();

    Workspace& m_workspace;
    QString m_savedId;
    bool m_hasChanges = false;
    int m_edits = 0;
    QLineEdit* m_name;
    QLineEdit* m_address;
    QPlainTextEdit* m_headers;
    QLineEdit* m_interval;
    SourceArguments* m_arguments;
    SourceFieldList* m_fields;
    Banner* m_outcome;
    QPushButton* m_test;
    QPushButton* m_save;
};

} // namespace qd
