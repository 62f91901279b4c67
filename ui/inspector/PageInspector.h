#pragma once

#include "ui/forms/TextField.h"

#include <QScrollArea>

namespace qd {

/// The settings of the page in view and of its profile, shown while no key is selected.
class PageInspector : public QScrollArea {
    Q_OBJECT

public:
    explicit PageInspector(Workspace& workspace);

    void focusName(bool isOfProfile);

private:
    void showEvent(QShowEvent*) override { refresh(); }

    /// `read` gives what it shows, and `edit` the change for what was typed.
    TextField* addField(const QString& name, const QString& placeholder, const std::function<QString()>& read,
                        const std::function<Result<DeckEdit>(const QString&)>& edit);
    TextField* gridField(const QString& name, int least, int most, int Grid::*member);
    TextField* applicationsField();
    void refresh();

    Workspace& m_workspace;
    /// What the fields show. Half-typed text is saved to it before another page takes its place.
    QString m_pageId;
    TextField* m_pageName = nullptr;
    TextField* m_profileName = nullptr;
    QList<std::pair<TextField*, std::function<QString()>>> m_fields;
};

} // namespace qd
